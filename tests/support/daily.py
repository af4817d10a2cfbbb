"""Playing a daily over a socket. Its answer is read from the server's database."""

import json
import sqlite3
from contextlib import closing

from wordmeadow.server.daily.kinds import DAILIES
from wordmeadow.words.languages import language_for

EASY_DAY = "2026-01-05"


async def begin(client, **wish):
    return await client.enter((await client.call("POST", "api/daily", json=wish))["room"])


def answer_to(server, client):
    table = client["table"]
    key = DAILIES[table["kind"]].key(table["posed"]["day"], language_for(table["language"]))
    with closing(sqlite3.connect(f"file:{server.data}/wordmeadow.sqlite3?mode=ro", uri=True)) as db:
        return json.loads(db.execute("SELECT content FROM blobs WHERE key = ?", (key,)).fetchone()[0])


async def solve_clover(client, server):
    layout = answer_to(server, client)["puzzle"]["layout"]
    for slot, (card, rotation) in enumerate(layout):
        await client.act("place", card=card, slot=slot, rotation=rotation)
    await client.act("agree", arrangement=layout)


async def guess_field(client, cards):
    for card in cards:
        await client.until(lambda: client["field"]["phase"] == "guessing")
        await client.act("reveal", card=card)
