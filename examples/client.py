"""Play a game of Field against computers, through the wire protocol alone.

    python examples/client.py http://localhost:8420/

The computer captain gives the clues, and this not very clever guesser takes the first hidden card.
"""

import json
import sys
import uuid
from http.cookiejar import CookieJar
from typing import Any
from urllib.request import HTTPCookieProcessor, build_opener

from websockets.sync.client import connect


def play(server: str) -> str:
    cookies = CookieJar()
    http = build_opener(HTTPCookieProcessor(cookies))
    http.open(f"{server}api/hello").close()
    with http.open(f"{server}api/rooms", json.dumps({"name": "Script", "solo": "guesser"}).encode()) as reply:
        room = json.load(reply)["room"]

    view: dict[str, Any] = {}
    played = None
    headers = {"Cookie": "; ".join(f"{cookie.name}={cookie.value}" for cookie in cookies)}
    with connect(
        f"ws{server.removeprefix('http')}api/rooms/{room}/socket", additional_headers=headers
    ) as socket:
        for frame in socket:
            view |= json.loads(frame)
            game = view["field"]
            if game["phase"] == "over":
                return f"Team {game['winner']} won."
            if (
                game["phase"] == "guessing"
                and view["you"]["own"] in game["awaited"]
                and game["turn"] != played
            ):
                played, card = game["turn"], game["revealed"].index(None)
                print(f"{game['turns'][-1]['clue']['word']}? I guess {game['words'][card]}.")
                act = {"type": "act", "id": uuid.uuid4().hex, "game": view["room"]["game"], "turn": played}
                socket.send(json.dumps({**act, "action": {"type": "reveal", "card": card}}))
    return "The server closed the room."


if __name__ == "__main__":
    print(play(sys.argv[1]))
