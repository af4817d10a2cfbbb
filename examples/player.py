"""A Field player in twenty lines, matched against ours, and seated in a live room.

    python examples/player.py match 200
    python examples/player.py join http://localhost:8420/ CODE

It knows no meanings, only spellings, so it is easy to beat. Put your own idea in `likeness`.
"""

import json
import sys
import uuid
from collections.abc import Callable
from difflib import SequenceMatcher
from http.cookiejar import CookieJar
from math import sqrt
from typing import Any
from urllib.request import HTTPCookieProcessor, build_opener

from websockets.sync.client import connect

from wordmeadow import field

Player = Callable[[field.View], field.Move]

CLUES = ["animal", "food", "place", "tool", "water", "house", "music", "plant", "sport", "person", "100"]


def likeness(clue: str, word: str) -> float:
    return SequenceMatcher(None, clue, word).ratio()


def my_player(view: field.View) -> field.Move:
    if view.key:  # Only a captain sees it.
        ours = [view.words[card] for card in view.hidden if view.key[card] == view.team]
        legal = [clue for clue in CLUES if view.judge(clue).verdict != "illegal"]
        return field.Clue(max(legal, key=lambda clue: max(likeness(clue, word) for word in ours)), 1)
    turn = view.turns[-1]
    if len(turn.guesses) == turn.clue.number and view.may_stop:
        return field.Stop()
    return field.Reveal(max(view.hidden, key=lambda card: likeness(turn.clue.word, view.words[card])))


def match(player: Player, games: int) -> str:
    """`player` holds both seats of one team and ours the other. Each deal is played from both sides."""
    wins = 0
    for number in range(games):
        game, mine = field.deal(seed=number // 2), "AB"[number % 2]
        while not game.over:
            view = game.view(game.awaited[0])
            game = game.play(view.seat, player(view) if view.team == mine else field.computer(view))
        wins += game.winner == mine
    low, high = wilson_interval(wins, games)
    return f"It won {wins} of {games}. With 95% confidence, its share is between {low:.0%} and {high:.0%}."


def wilson_interval(wins: int, games: int, z: float = 1.96) -> tuple[float, float]:
    centre, spread = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(centre - spread, 0) / (games + z * z), (centre + spread) / (games + z * z)


def join(player: Player, server: str, code: str) -> str:
    """Take a seat like any person, and play one game of Field once the host has started it."""
    cookies = CookieJar()
    http = build_opener(HTTPCookieProcessor(cookies))
    http.open(f"{server}api/hello").close()
    with http.open(f"{server}api/codes/{code}") as reply:
        address = f"ws{server.removeprefix('http')}api/rooms/{json.load(reply)['room']}/socket"

    parts: dict[str, Any] = {}
    played = None
    with connect(
        address, additional_headers={"Cookie": "; ".join(f"{c.name}={c.value}" for c in cookies)}
    ) as socket:

        def act(action: dict[str, object], **when: int) -> None:
            socket.send(json.dumps({"type": "act", "id": uuid.uuid4().hex, "action": action, **when}))

        act({"type": "join", "name": "Script"})
        for frame in map(json.loads, socket):
            parts |= frame
            refusal = frame.get("answer", {}).get("refusal")
            if refusal and refusal["reason"] != "refusal.late":  # A teammate may have moved first.
                return f"Refused: {refusal['reason']}"
            game = parts.get("field")
            if game and game["phase"] == "over" and played:
                return f"Team {game['winner']} won." if game["winner"] else "The game was ended early."
            if game and game["phase"] in ("clue", "guessing") and parts["you"]["own"] in game["awaited"]:
                now = {"game": parts["room"]["game"], "turn": game["turn"]}
                if now != played:
                    played = now
                    act(field.action(player(field.View.from_frames(parts))), **now)
    return "The server closed the room."


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["match", games] if games.isdigit() and int(games):
            print(match(my_player, int(games)))
        case ["join", server, code]:
            print(join(my_player, server.rstrip("/") + "/", code))
        case _:
            sys.exit(__doc__)
