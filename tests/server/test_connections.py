"""Devices, tabs, hints and absences, over real sockets."""

from tests.support.refusals import refused
from tests.support.server import Server


async def test_a_visitor_sees_only_the_door(party, parties, server):
    two = await party(2)
    visitor = await parties.client(server.url).enter(two.host.room)
    await two.start()
    await two.write()
    await visitor.sync()
    assert set(visitor.view) == {"door", "now"}
    assert (visitor["door"]["playing"], visitor.lines) == (True, [])


async def test_a_removed_player_is_back_at_the_door_and_hears_no_more(party):
    ann, bo = await party(2)
    await ann.act("remove", player=bo.seat)
    await ann.act("say", text="just us now")
    assert (await bo.sync())["door"]["people"] == [
        {"id": ann.seat, "name": "Ann", "avatar": "fox", "away": False}
    ]
    assert "just us now" not in "".join(bo.frames)
    assert await bo.call("GET", "api/rooms") == {"rooms": []}


async def test_two_tabs_of_one_player_stay_in_step(party, parties, server):
    ann, bo = two = await party(2)
    tab = await parties.client(server.url, ann.cookie).enter(ann.room)
    await two.start()
    await ann.send({"type": "note", "seat": ann.seat, "game": 1, "turn": 0, "clues": ["hal", "f"]})
    await tab.until(lambda: "note" in tab.view)
    assert (tab["you"], tab["note"]["clues"]) == (ann["you"], ["hal", "f"])
    assert "note" not in (await bo.sync()).view


async def test_a_table_tab_shows_no_secret_and_nobody_can_look_as_another_seat(party, parties, server):
    four = await party(4, game="field")
    await four.start()
    shared = await parties.client(server.url, four.host.cookie).enter(four.host.room, look="table")
    await four[2].send({"type": "look", "seat": four.host.seat})
    assert four.host["you"]["key"]
    assert shared["you"]["key"] is (await four[2].sync())["you"]["key"] is None


async def test_a_device_with_several_seats_shows_the_table_until_it_looks_as_one(party):
    (ann,) = await party(1)
    await ann.act("add_guest", name="Gran")
    await ann.act("start")
    assert ann["you"]["hand"] is None
    squares = []
    for seat in ann["you"]["seats"]:
        await ann.send({"type": "look", "seat": seat})
        squares.append((await ann.sync())["you"]["hand"]["square"])
    assert squares[0] != squares[1]


async def test_pointing_reaches_everyone_and_a_reloaded_page_until_the_turn_moves_on(party):
    four = await party(4, game="field")
    await four.start()
    await four.turn(2)
    point = {"type": "point", "seat": four[2].seat, "game": 1, "turn": 1, "card": 4}
    await four[2].send(point)
    assert await four[3].until(lambda: four[3].hints) == [point]
    assert (await four[3].enter()).hints == [point, point]
    await four.turn(2, "A")
    assert (await four[3].enter()).hints == [point, point]


async def test_an_action_sent_again_on_a_new_socket_is_played_once(party):
    ann, bo = await party(2)
    act = ann.envelope("say", text="once")
    first = await ann.ask(act)
    assert await (await ann.enter()).ask(act) == first
    assert [line.get("text") for line in (await bo.sync()).lines].count("once") == 1


async def test_a_bad_message_is_answered_by_its_id_with_the_cause(party):
    (ann,) = await party(1)
    answer = await ann.ask(ann.envelope("place", card=0, slot=7, rotation=0))
    assert "$.action.slot" in answer["refusal"]["details"]["cause"]
    await ann.socket.send("{")
    assert (await ann.sync())["problem"]["reason"] == "refusal.bad_message"


async def test_a_host_who_is_cut_off_becomes_away_after_the_grace_period_and_comes_back(tmp_path, parties):
    with Server(tmp_path, "--grace", 0.6) as server:
        ann, bo = await parties.gather(server.url, 2)
        await ann.close()
        await bo.until(lambda: bo["you"]["host"])
        assert [seat["away"] for seat in bo["room"]["seats"]] == [True, False]
        await ann.enter()
        await bo.until(lambda: not bo["room"]["seats"][0]["away"])


async def test_a_room_that_does_not_exist_says_so(parties, server):
    with refused("no_such_room"):
        await parties.client(server.url).enter("0" * 24)


async def test_a_message_that_is_no_valid_unicode_is_answered_by_its_id(party):
    ann, _ = await party(2)
    for broken in ("\ud83c", "a\udf40b", "\udf40\ud83c"):
        message = ann.envelope("say", text=broken)
        for sent in (message, message | {"id": broken}):
            assert (await ann.ask(sent))["refusal"]["reason"] == "refusal.bad_message"
    await ann.socket.send(b'{"type": "act", "action": {"type": "say", "text": "\xff"}, "id": "bytes"}')
    assert (await ann.until(lambda: ann.answers.get("bytes")))["refusal"]["reason"] == "refusal.bad_message"
    await ann.act("say", text="🍀")
