"""Slow rooms go on with nobody connected."""

import asyncio

from tests.support.server import Server


async def until_their_turn(client):
    """By the home page's list, which opens no room."""
    async with asyncio.timeout(60):
        while not (await client.call("GET", "api/rooms"))["rooms"][0]["your_turn"]:
            await asyncio.sleep(0.05)


async def test_computers_move_with_nobody_connected_even_after_a_crash(tmp_path, parties):
    # Slow enough that the crash comes before the computer's clue.
    server = Server(tmp_path, "--pace", 100).start()
    (ann,) = await parties.gather(server.url, 1, game="field", slow=True)
    for team, captain in (("A", True), ("B", True), ("B", False)):
        await ann.act("add_computer", team=team, captain=captain)
    await ann.act("start")
    await ann.close()
    assert not (await ann.call("GET", "api/rooms"))["rooms"][0]["your_turn"]
    server.kill()

    with Server(tmp_path, port=server.port):
        await until_their_turn(ann)
        await ann.enter()
        assert (ann["field"]["phase"], ann.lines[-1]["notice"]) == ("guessing", "news.clue")


async def test_a_computer_writes_and_solves_slow_clover_and_comments_afterwards(party):
    (ann,) = await party(1, slow=True)
    await ann.act("add_computer")
    await ann.act("start")
    await ann.act("write", clues=["zeal", "whimsy", "idyll", "nostalgia"])
    await ann.until(lambda: ann["slow"]["puzzles"][0]["solved_by"])
    await ann.act("close_game")
    assert len(ann["slow"]["debrief"][0]["others"]) == 1
    comments = (await ann.call("GET", f"api/rooms/{ann.room}/games/1/comments"))["comments"]
    assert [comment["own"] for comment in comments if comment["puzzle"] == 1] == [True] * 4


async def test_a_second_device_lists_the_room_and_has_its_members_rights(party, parties, server):
    (ann,) = await party(1, slow=True)
    await ann.act("make_device_link")
    assert b"<svg" in (await ann.request("GET", f"api/rooms/{ann.room}/device.svg")).content
    laptop = await parties.client(server.url).enter(ann.room)
    await laptop.act("use_device_link", token=ann["you"]["device_link"])
    assert [room["room"] for room in (await laptop.call("GET", "api/rooms"))["rooms"]] == [ann.room]
    await laptop.act("start")
    await laptop.send({"type": "note", "seat": ann.seat, "game": 1, "turn": 0, "clues": ["half"]})
    await ann.until(lambda: "note" in ann.view)
    await laptop.call("DELETE", f"api/rooms/{ann.room}")
