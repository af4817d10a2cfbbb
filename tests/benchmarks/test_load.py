import pytest

from benchmarks.load import compare, meadow
from benchmarks.load.link import Failed
from benchmarks.load.meadow import MeadowTable


async def test_the_load_is_applied_delivered_and_saved():
    figures = await compare.on_wordmeadow(rooms=2, moves=10)
    assert figures.keys() >= {"cpu_paced_us", "cpu_burst_us", "memory_kb", "latency_ms"}


async def test_a_party_plays_to_the_end_and_a_move_that_was_not_saved_is_noticed():
    with meadow.serving() as server:
        moving, finishing = await MeadowTable.open(server.port), await MeadowTable.open(server.port)
        assert len(await moving.move()) == 5
        await finishing.party.finish()
        assert finishing.party.view["room"]["games_logged"] == 1
        moving.leave()
        finishing.leave()
        server.kill()
        moving.moves += 1
        with pytest.raises(Failed, match="told of 2 moves"):
            await compare.require_saved(server.data, [moving])
