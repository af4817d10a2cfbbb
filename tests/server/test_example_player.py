import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "examples/player.py"
EXAMPLE = runpy.run_path(str(SCRIPT))


def test_the_example_player_is_matched_against_ours():
    wins, low, high = re.fullmatch(
        r"It won (\d) of 6\..* (\d+)% and (\d+)%\.", EXAMPLE["match"](EXAMPLE["my_player"], 6)
    ).groups()
    assert int(low) <= 100 * int(wins) / 6 < int(high)
    assert EXAMPLE["wilson_interval"](50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize("captain", [True, False])
async def test_the_example_player_takes_a_seat_in_a_live_room(parties, server, captain):
    host = await parties.client(server.url).create()
    await host.act("configure", game="field", board="fresh")
    command = [sys.executable, SCRIPT, "join", server.url, host["room"]["code"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as script:
        try:
            await host.until(lambda: host["room"]["seats"])
            seat = host["room"]["seats"][0]["id"]
            for _ in range(3):
                await host.act("add_computer")
            await host.act(
                "choose_team",
                player=seat if captain else host["room"]["seats"][2]["id"],
                team="A",
                captain=True,
            )
            await host.act("start")
            assert (host["field"]["teams"]["A"]["captain"] == seat) == captain
            await host.until(lambda: host["field"]["winner"])
            assert script.communicate(timeout=60)[0] == f"Team {host['field']['winner']} won.\n"
        finally:
            script.kill()
