"""Whole games over real sockets."""

import pytest

from tests.support.refusals import refused
from tests.support.server import Server
from tests.support.table import CLUES


async def test_two_play_clover_to_a_first_record_a_new_one_and_a_tie(party):
    two, standings = await party(2), []
    for puzzles in ([(4,), (0, 3)], [(4,), (2, 4)], [(1, 4), (4,)], [(0, 0), (4,)]):
        await two.play_clover(*puzzles)
        standings.append((two[1]["clover"]["total"], two[1]["table"]["comparison"]["standing"]))
    assert standings == [(9, "first"), (10, "record"), (10, "tie"), (6, "below")]
    assert two[1]["room"]["records"] == [
        {"players": 2, "decoys": 1, "computers": False, "best": 10, "games": 4}
    ]


async def test_three_play_clover_with_a_remade_puzzle(party):
    three = await party(3)
    await three.start()
    await three.write()
    await three.attempt(4)
    spoilt = three.host["clover"]["puzzle"]
    await three.act(three[1], "propose_remake", reason="hint")
    await three.act(three[2], "ballot", yes=True)
    await three.write()
    assert three.host["clover"]["puzzle"]["maker"] == spoilt["maker"]
    assert three.host["clover"]["puzzle"]["cards"] != spoilt["cards"]
    assert [await three.solve(1, 3), await three.solve(4), await three.solve(3, 4)] == [3, 6, 4]
    (game,) = (await three[2].call("GET", f"api/rooms/{three.host.room}/games"))["games"]
    assert (game["clover"]["total"], game["clover"]["remakes"]) == (
        13,
        [{"maker": spoilt["maker"], "reason": "hint"}],
    )


async def test_six_play_clover_with_two_decoys(party):
    six = await party(6, decoys=2)
    assert await six.play_clover((4,), (2, 4), (0, 3), (1, 1), (0, 0), (4,)) == [6, 4, 3, 1, 0, 6]
    game = six[5]["clover"]
    assert (game["phase"], game["total"], game["highest_total"]) == ("over", 20, 36)
    assert {len(puzzle["cards"]) for puzzle in game["debrief"]} == {6}


async def test_puzzle_night_ends_without_points_or_a_record(party):
    three = await party(3, puzzle_night=True)
    assert await three.play_clover((4,), (2, 4), (0, 3)) == [None] * 3
    assert (three[1]["clover"]["total"], three[1]["room"]["records"]) == (None, [])


@pytest.mark.parametrize("people", [4, 8])
async def test_every_way_in_which_a_field_turn_ends(party, people):
    group = await party(people, game="field")
    await group.start()
    await group.turn(1, "A")
    await group.turn(2, "neutral")
    await group.turn(3, "B")
    await group.turn(2, "B")
    await group.act(group[3], "stop")
    for word in ("whimsy", "zeal"):
        await group.turn(1, word=word)
        await group.act(group[1], "challenge")
        await group.act(group[0], "ballot", yes=True)
    await group.turn(1, "B")
    game = group[-1]["field"]
    assert [turn["ending"] for turn in game["turns"]] == [
        "used_up",
        "neutral",
        "opponent",
        "stopped",
        "struck",
        "won",
    ]
    assert game["winner"] == "B"


@pytest.mark.parametrize("people", [4, 8])
async def test_every_way_in_which_a_field_game_ends(party, people):
    group, results = await party(people, game="field"), []
    for turns in ([("A", "A", "A")], [("stop",)], [("A", "A", "neutral"), ("A",)], "captains", "host"):
        await group.start()
        if turns == "captains":
            await group.act(group[0], "offer_to_end")
            await group.act(group[1], "offer_to_end")
        elif turns == "host":
            await group.act(group.host, "close_game")
        else:
            for roles in turns:
                await group.turn(3, *roles)
        game = group[2]["field"]
        results.append((game["turns"][-1]["team"], game["turns"][-1]["ending"], game["winner"]))
    assert results == [
        ("A", "won", "A"),
        ("A", "stop_card", "B"),
        ("B", "won", "A"),
        *[("A", "unfinished", None)] * 2,
    ]


async def test_a_room_switches_game_and_plays_the_large_field(party):
    four = await party(4)
    await four.start()
    await four.act(four.host, "close_game")
    await four.act(four.host, "configure", game="field", board="large")
    await four.start()
    begins = four.host["field"]["turns"][0]["team"]
    await four.turn("unlimited", *[begins] * 9)
    assert (four[3]["clover"], four[3]["field"]["winner"]) == (None, begins)


async def test_the_judge_answers_the_writer_alone_as_they_type_and_when_they_finish(party):
    ann, bo = two = await party(2)
    await two.start()
    keyword = ann["you"]["hand"]["square"][0][0]
    question = {"type": "judge", "id": "q", "seat": ann.seat, "clue": keyword, "side": 0}
    assert (await ann.ask(question))["ruling"]["verdict"] == "illegal"
    assert (await bo.ask(question))["refusal"]["reason"] == "refusal.not_your_seat"
    await bo.sync()
    told = len(bo.frames)
    with refused("judge.keyword"):
        await ann.act("write", clues=[keyword, *CLUES[1:]])
    assert len((await bo.sync()).frames) == told + 1


async def test_a_restart_puts_each_player_back_with_secrets_and_half_written_clues(tmp_path, parties):
    with Server(tmp_path) as server:
        ann, bo = two = await parties.gather(server.url, 2)
        await two.start()
        hand, note = (
            ann["you"]["hand"],
            {"type": "note", "seat": ann.seat, "game": 1, "turn": 0, "clues": ["qua"]},
        )
        await ann.send(note)
        await ann.sync()
        server.restart()
        await ann.enter()
        await bo.enter()
        assert (ann["you"]["hand"], ann["note"], "note" in bo.view) == (hand, note, False)
        await two.write()
        assert [await two.solve(4), await two.solve(4)] == [6, 6]
