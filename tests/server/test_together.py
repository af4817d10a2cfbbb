"""Field together over real sockets, with computer partners."""

import dataclasses

from msgspec.structs import replace

from tests.support import actions as a
from tests.support.refusals import refused
from tests.support.table import Table
from tests.support.together import ONLY_ON_B, fresh, guessed, wasted
from wordmeadow.server.computers.kinds import duties


def mine(client):
    return client["you"]["side_key"]["roles"]


async def test_two_computers_finish_with_legal_clues_and_explain_them(parties, server):
    screen = await parties.client(server.url).create()
    await screen.act("configure", game="field", board="together")
    for strength in ("sharp", "gentle"):
        await screen.act("add_computer", strength=strength)
    await screen.act("start")
    await screen.until(lambda: screen["together"]["outcome"])
    clues = [turn["clue"] for turn in screen["together"]["turns"]]
    assert {clue["verdict"] for clue in clues} == {"ok"}
    assert screen["room"]["all_records"][0]["terms"] == {"difficulty": "standard", "computers": True}
    comments = (await screen.call("GET", f"api/rooms/{screen.room}/games/1/comments"))["comments"]
    assert [(each["own"], each["clue"]) for each in comments] == [(True, clue["word"]) for clue in clues]


async def test_alone_a_person_can_let_the_computer_begin(parties, server):
    ann = await parties.client(server.url).create("Ann", solo="together")
    assert (ann["together"]["to_move"], ann["you"]["side_key"]["side"]) == (["A", "B"], "A")
    await ann.act("let_begin")
    [turn] = await ann.until(lambda: ann["together"]["turns"])
    assert turn["giver"] == "B"


def owed(table):
    return [each.id.rpartition(".")[2] for each in duties(table.room) if not each.id.endswith("admit")]


def test_f21_f23_where_either_side_may_move_a_computer_lets_people_go_first():
    table = Table(1, game="field", board="together").act("Ann", a.AddComputer("sharp", "B")).start()
    assert owed(table) == []
    assert owed(table.cut_off("Ann")) == ["clue"]
    table.cut_off("Ann", off=False)
    game = dataclasses.replace(wasted(fresh(), 9), sides=table.game.sides)
    table.room = table.room.with_table(replace(table.room.table, game=game))
    assert owed(table) == ["sure"]
    table.room = table.room.with_table(
        replace(table.room.table, game=guessed(game, "TT1", "TT2", "TT3", *ONLY_ON_B))
    )
    assert owed(table) == ["guess"]


async def test_beside_a_person_on_its_side_a_computer_only_points(party):
    ann, bo = await party(2, game="field", board="together")
    await ann.act("add_computer", team="B")
    await ann.act("start")
    await ann.act("give_clue", word="whimsy", number=1)
    [point] = await bo.until(lambda: bo.hints)
    assert (point["seat"], bo["together"]["record"]) == (bo["together"]["sides"]["B"][1], [])


async def test_the_debrief_says_what_the_computer_would_have_given_from_the_same_key(party):
    ann, bo = group = await party(2, game="field", board="together")
    await group.start()
    keys = {"A": mine(ann), "B": mine(bo)}
    await group.act(bo, "give_clue", word="whimsy", number=1)
    with refused("together.not_your_guess"):
        await bo.act("reveal", card=0)
    await group.act(ann, "reveal", card=keys["B"].index("stop"))
    game = ann["together"]
    assert (game["outcome"], game["keys"], ann["you"]["side_key"]) == ("lost", keys, None)
    [comment] = (await ann.call("GET", f"api/rooms/{ann.room}/games/1/comments"))["comments"]
    assert not comment["own"]
    assert {keys["B"][game["words"].index(word)] for word in comment["words"]} == {"target"}
