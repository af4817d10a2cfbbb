"""A database and a backup from each released format open whole. Never edit a fixture."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import Server

FORMATS = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*"))


@pytest.mark.parametrize("fixtures", FORMATS, ids=lambda folder: folder.name)
@pytest.mark.parametrize("way", ["in place", "restored", "restored to PostgreSQL"])
async def test_everything_that_a_room_stored_is_there(tmp_path, parties, request, fixtures, way):
    known, data = json.loads((fixtures / "database.json").read_bytes()), tmp_path / "data"
    options = ("--database", request.getfixturevalue("postgres_url")) if "PostgreSQL" in way else ()
    if way == "in place":
        data.mkdir()
        shutil.copy(fixtures / "wordmeadow.sqlite3", data)
    else:
        backup = shutil.copy(fixtures / "backup.sqlite3", tmp_path)
        restore = (sys.executable, "-m", "wordmeadow", "restore", backup, "--data", data, *options)
        subprocess.run(restore, check=True)

    with Server(data, *options) as server:
        ann = await parties.client(server.url, known["cookie"]).enter(known["room"])
        assert [room["room"] for room in (await ann.call("GET", "api/rooms"))["rooms"]] == [ann.room]
        assert (ann["you"]["hand"]["square"], ann["note"]["clues"][0]) == (known["square"], "half")
        assert "Well played, 小明!" in [line.get("text") for line in ann.lines]
        (game,) = (await ann.call("GET", f"api/rooms/{ann.room}/games"))["games"]
        assert game["clover"]["total"] == ann["room"]["records"][0]["best"] == 9

        friend = parties.client(server.url)
        await friend.enter((await friend.call("POST", f"api/puzzles/{known['puzzle']}", json={}))["room"])
        assert friend["clover"]["puzzle"]["cards"] == game["clover"]["debrief"][0]["cards"]

        await ann.act("close_game")
        await ann.act("start")
        assert ann["room"]["settings"]["own_words"]["name"] == "Week 3"
        assert ann["clover"]["phase"] == "writing"
