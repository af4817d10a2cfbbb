import pytest

from benchmarks.load import compare, meadow
from benchmarks.load.link import Failed
from benchmarks.load.meadow import MeadowTable


async def test_whole_games_of_both_kinds_are_applied_delivered_and_saved():
    trials = await compare.on_wordmeadow(compare.Load(rooms=2, moves=12, warm_up=4, crowds=1, crowd=8))
    assert trials.keys() == {"mixed", "clover", "field", "room_of_8"}
    assert trials["mixed"].keys() >= {"cpu_paced_us", "cpu_burst_us", "memory_kb", "latency_ms"}


async def test_a_move_or_a_game_that_was_not_saved_is_noticed():
    with meadow.serving() as server:
        table = await MeadowTable.open([server.port], "field")
        await table.finish()
        assert len(await table.move()) == 5
        assert (table.started, table.finished) == (2, 1)
        table.leave()
        server.kill()
        await compare.require_saved(server.data, [table])
        table.finished += 1
        with pytest.raises(Failed, match="finished 2 games has saved 1"):
            await compare.require_saved(server.data, [table])
        table.last_ids[0] = "never_sent"
        with pytest.raises(Failed, match="not saved 1 of"):
            await compare.require_saved(server.data, [table])
