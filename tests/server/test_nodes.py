"""One room, with its players spread over two nodes on one PostgreSQL."""

import asyncio

import pytest

from tests.support.server import Server


@pytest.fixture
def nodes(tmp_path, postgres_url):
    options = ("--database", postgres_url, "--grace", 3)
    with Server(tmp_path, *options) as first, Server(tmp_path, *options) as second:
        yield first, second


async def test_games_chat_hints_and_deletion_cross_nodes(nodes, parties):
    four = await parties.gather([node.url for node in nodes], 4)
    assert await four.play_clover((4,), (2, 4), (0, 3), (4,)) == [6, 4, 3, 6]
    await four.act(four.host, "configure", game="field")
    await four.start()
    await four.turn(3)
    await four[2].send({"type": "point", "seat": four[2].seat, "game": 2, "turn": 1, "card": 4})
    await four[2].act("say", text="this one?")
    await four[3].until(lambda: four[3].hints and four[3].lines[-1].get("text") == "this one?")
    await four.turn(3, "A", "A", "A")
    assert four[3]["field"]["winner"] == "A"
    await four.host.call("DELETE", f"api/rooms/{four.host.room}")
    await four[1].until(lambda: "closed" in four[1].view)


async def test_simultaneous_and_repeated_actions_at_two_nodes_each_count_once(nodes, parties):
    ann, bo = await parties.gather([node.url for node in nodes], 2)
    tab = await parties.client(nodes[1].url, ann.cookie).enter(ann.room)
    for number in range(10):
        repeated = ann.envelope("say", text=f"Ann {number}")
        answers = await asyncio.gather(
            ann.ask(repeated), tab.ask(repeated), bo.ask(bo.envelope("say", text=f"Bo {number}"))
        )
        assert not any("refusal" in answer for answer in answers)
    bo.lines.clear()
    said = [line["text"] for line in (await bo.enter()).lines if "text" in line]
    assert sorted(said) == [f"{name} {number}" for name in ("Ann", "Bo") for number in range(10)]


async def test_a_player_at_another_node_is_present_until_that_node_dies(nodes, parties):
    ann, bo, cy = await parties.gather([node.url for node in nodes], 3)
    await cy.close()
    await ann.until(lambda: ann["room"]["seats"][2]["away"])
    assert [seat["away"] for seat in ann["room"]["seats"]] == [False, False, True]
    nodes[0].kill()
    await bo.until(lambda: bo["you"]["host"])


async def test_two_nodes_play_each_computer_move_once_and_serve_one_daily_puzzle(nodes, parties):
    ann, bo = two = await parties.gather([node.url for node in nodes], 2, game="field")
    for client in two:
        await client.act("watch", player=client.seat, watching=True)
    for _ in range(4):
        await ann.act("add_computer")
    await ann.act("start")
    for client in two:
        await client.until(lambda client=client: client["field"] and client["field"]["winner"])
    assert ann["field"] == bo["field"]
    assert ann["field"]["turn"] == len(ann["field"]["turns"]) + len(ann["field"]["record"])
    rooms = await asyncio.gather(*(client.call("POST", "api/daily", json={}) for client in two))
    for client, room in zip(two, rooms, strict=True):
        await client.enter(room["room"])
    assert ann["clover"]["puzzle"] == bo["clover"]["puzzle"]
