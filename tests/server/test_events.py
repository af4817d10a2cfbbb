"""Events, over real requests and sockets."""

import csv
import io
from collections import Counter

import pytest

from tests.support.events import Crowd
from tests.support.refusals import refused
from tests.support.server import Server
from tests.support.table import CLUES


@pytest.fixture
async def crowd(server):
    async with Crowd(server.url) as made:
        yield made


@pytest.mark.parametrize(("game", "sizes"), [("clover", [4, 4, 5]), ("field", [6, 7])])
async def test_a_program_opens_joins_starts_and_lists_an_event(crowd, game, sizes):
    organiser, names = crowd.device(), [f"Pupil {number}" for number in range(13)]
    opened = await organiser.call("POST", "api/events", json={"game": game})
    path, phones = f"api/events/{opened['event']}", {name: crowd.device() for name in names}
    for name, phone in phones.items():
        assert await phone.call("GET", f"api/codes/{opened['code'].lower()}") == {"event": opened["event"]}
        await phone.call("POST", f"{path}/join", json={"name": name})
    await organiser.call("POST", f"{path}/start")
    tables = (await organiser.call("GET", path))["tables"]
    assert sorted(len(table["names"]) for table in tables) == sizes
    assert sorted(name for table in tables for name in table["names"]) == sorted(names)
    for table in tables:
        phone = await phones[table["names"][0]].enter(table["room"])
        assert sorted(seat["name"] for seat in phone["room"]["seats"]) == sorted(table["names"])
        assert phone[game]["phase"] in ("writing", "clue")
    with refused("game_under_way"):
        await organiser.call("POST", f"{path}/start")


async def test_pupils_have_no_host_powers_and_strangers_no_way_in(crowd):
    organiser = await crowd.open(3)
    await organiser.do("start")
    ((ann, bo, _),) = await crowd.sit()
    assert (ann["room"]["host"], ann["room"]["code"], ann["room"]["settings"]["chat"]) == (None, None, False)
    for action, fields, reason in (
        ("configure", {"chat": True}, "not_host"),
        ("close_game", {}, "not_host"),
        ("remove", {"player": bo.seat}, "not_host"),
        ("rename", {"player": ann.seat, "name": "Rude"}, "ask_the_organiser"),
        ("claim_seat", {"player": bo.seat}, "join_the_event"),
        ("go_on_without", {"player": bo.seat}, "not_holding_up"),
        ("say", {"text": "hello"}, "chat_off"),
    ):
        with refused(reason):
            await ann.act(action, **fields)
    with refused("not_host"):
        await ann.call("DELETE", f"api/rooms/{ann.room}")
    path = f"api/events/{crowd.event}"
    asked = [("POST", "/start"), ("POST", "/pause"), ("DELETE", "")]
    for method, tail in asked + [("GET", tail) for tail in ("", "/link", "/results", "/clues.csv")]:
        assert (await ann.request(method, path + tail)).status_code == 403
    assert ann.follower["overview"] is None
    stranger = await crowd.device().enter(ann.room)
    assert stranger["door"]["event"] == crowd.event
    with refused("join_the_event"):
        await stranger.act("join", name="Eve")
    await organiser.do("configure", chat=True)
    await ann.act("say", text="hello")


async def test_a_bad_request_to_an_event_is_refused_with_its_cause_and_changes_nothing(crowd):
    organiser = await crowd.open(2)
    before, phone = await organiser.get(), crowd.device()
    for device, action, fields, reason in (
        (phone, "join", {}, "bad_message"),
        (phone, "join", {"name": " \u200b"}, "empty_name"),
        (phone, "join", {"name": "x" * 25}, "long_name"),
        (phone, "ask_for_seat", {"name": "Nobody"}, "event.no_such_person"),
        (organiser, "dance", {}, "no_such_page"),
        (organiser, "move", {"person": "e1", "table": 10**30}, "event.no_such_table"),
        (organiser, "rename", {"person": "e1", "name": before["people"][1]["name"]}, "name_taken"),
        (organiser, "use_words", {"list": "\0"}, "no_such_list"),
        (organiser, "start", {"round": 7}, "late"),
        (organiser, "pause", {}, "event.no_round"),
        (organiser, "go_on_without", {"person": "e1"}, "not_playing"),
    ):
        with refused(reason):
            await device.do(action, **fields)
    assert await organiser.get() == before
    with refused("bad_message"):
        await phone.call("POST", "api/events", json={"game": "chess"})
    with refused("no_such_event"):
        await phone.call("GET", "api/events/0123/place")
    with refused("no_such_room"):
        await phone.enter(f"event-{crowd.event}")
    twice = [await phone.call("POST", "api/events", headers={"idempotency-key": "once"}) for _ in range(2)]
    assert twice[0] == twice[1]


async def test_a_pause_stops_people_and_computers_and_loses_neither_ones_move(crowd):
    organiser = await crowd.open(1)
    await organiser.do("add_computer")
    await organiser.do("start")
    await organiser.do("pause")
    ((ann,),) = await crowd.sit()
    assert ann["room"]["event"]["paused"]
    write = ann.envelope("write", clues=CLUES)
    assert (await ann.ask(write))["refusal"]["reason"] == "refusal.paused"
    await organiser.do("announce", text="Eyes to the front")
    assert (await ann.sees("place", lambda place: place["line"]))["line"]["text"] == "Eyes to the front"
    assert len((await ann.sync())["clover"]["awaited"]) == 2
    await organiser.do("pause", paused=False)
    assert "refusal" not in await ann.ask(write)
    await ann.until(lambda: ann["clover"]["phase"] == "solving")


async def test_a_table_gets_past_a_lost_phone_with_no_organiser_and_its_owner_comes_back(tmp_path):
    with Server(tmp_path, "--grace", 1.5, "--pace", 100) as server:
        async with Crowd(server.url) as crowd:
            organiser = await crowd.open(4, "field")
            await organiser.do("start")
            (table,) = await crowd.sit()
            captain = table.seat(table[0]["field"]["awaited"][0])
            seat, name = captain.seat, captain.follower["place"]["name"]
            other = next(phone for phone in table if phone is not captain)
            await captain.hang_up()
            stuck = {"name": name, "away": True, "awaited": True}.items()
            await organiser.sees("overview", lambda seen: any(stuck <= p.items() for p in seen["people"]))
            await organiser.hang_up()
            await other.act("go_on_without", player=seat)
            assert other["room"]["event"]["stand_ins"] == [seat]

            new_phone = crowd.device()
            with refused("name_taken"):
                await new_phone.do("join", name=name)
            assert (await new_phone.do("ask_for_seat", name=name.upper()))["asking_for"] == name
            await organiser.do("answer_request", person=await crowd.id_of(name), consent=True)
            await (await new_phone.follow()).sit()
            await new_phone.act("replace_stand_in", player=seat)
            assert (new_phone.seat, len(new_phone["you"]["key"])) == (seat, 9)
            assert (await captain.enter())["door"]


async def test_two_rounds_come_to_one_total_and_a_row_for_each_clue(crowd):
    organiser = await crowd.open(4, judge="off")
    await organiser.do("arrange", table_size=2)
    await organiser.do("start")
    first, second = await crowd.sit()
    await first.write()
    assert [await first.solve(4), await first.solve(2, 3)] == [6, 3]
    for phone in second:
        await phone.act("write", clues=["=1+1", *CLUES[1:]])
    await second[0].until(lambda: second[0]["clover"]["puzzle"])
    await second[1].sync()
    await second.solve(4)
    states = [table["state"] for table in (await organiser.get())["tables"]]
    assert states == ["finished", "playing"]

    for _ in range(2):
        await organiser.do("start", round=2, new_tables=True)
    tables = await crowd.sit(2)
    assert {phone["room"]["game"] for table in tables for phone in table} == {2}
    await tables[0][0].act("write", clues=CLUES)
    await organiser.do("end_round")

    results = await organiser.get("/results")
    assert (results["totals"], results["clues"]) == ([{"kind": "clover", "count": 15, "out_of": 18}], 20)
    assert Counter(word["wrong"] for word in results["hard_words"]) == {2: 2, 1: 2}
    sheet = await organiser.request("GET", f"api/events/{crowd.event}/clues.csv")
    rows = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    assert Counter(row["writer"] for row in rows if row["round"] == "1") == dict.fromkeys(crowd.people, 4)
    assert [row["clue"] for row in rows if row["round"] == "2"] == list(CLUES)
    assert sum(row["clue"] == "'=1+1" for row in rows) == 2


async def test_the_private_link_lets_another_device_organise_until_it_is_replaced(crowd):
    organiser, laptop = await crowd.open(2), crowd.device()
    await organiser.do("start")
    secret = (await organiser.get("/link"))["secret"]
    assert secret not in "".join(organiser.follower.frames)
    with refused("event.wrong_link"):
        await laptop.do("organise", secret="é" * 32)
    (table,) = (await laptop.do("organise", secret=secret))["tables"]
    assert (await laptop.enter(table["room"]))["you"]["screen"]
    await organiser.do("renew_link")
    await laptop.until(lambda: laptop["door"])
    with refused("not_organiser"):
        await laptop.get()
    with refused("event.wrong_link"):
        await laptop.do("organise", secret=secret)


async def test_a_set_up_is_used_again_and_deleting_leaves_no_name_in_the_database(tmp_path):
    words = [f"wort{first}{second}" for first in "abcde" for second in "vwxyz"]
    with Server(tmp_path) as server:
        async with Crowd(server.url) as crowd:
            organiser = await crowd.open(0, "field", board="large")
            await crowd.admit(*(f"Zacharias {number}" for number in range(4)))
            kept = await organiser.call("POST", "api/lists", content="\n".join(words))
            await organiser.do("use_words", list=kept["list"], name="Week 12", language="de")
            await organiser.do("start")
            ((ann, *_),) = await crowd.sit()
            assert sorted(ann["field"]["words"]) == words
            assert await ann.call("GET", "api/rooms") == {"rooms": []}
            assert [each["event"] for each in (await ann.call("GET", "api/events"))["events"]] == [
                crowd.event
            ]
            with refused("not_organiser"):
                await ann.call("POST", "api/events", json={"like": crowd.event})
            settings = (await organiser.get())["settings"]
            again = (await organiser.call("POST", "api/events", json={"like": crowd.event}))["event"]

            await organiser.call("DELETE", f"api/events/{crowd.event}")
            await ann.until(lambda: "closed" in ann.view)
            await ann.follower.until(lambda: "closed" in ann.follower.view)
            with refused("no_such_code"):
                await ann.call("GET", f"api/codes/{crowd.code}")
            assert not any(b"Zacharias" in file.read_bytes() for file in tmp_path.iterdir())

            organiser.event = crowd.event = again
            assert ((seen := await organiser.get())["settings"], seen["people"]) == (settings, [])
            crowd.people.clear()
            await crowd.admit(*"ABCD")
            await organiser.do("start")
            assert sorted((await crowd.sit())[0][0]["field"]["words"]) == words


async def test_those_who_move_to_another_table_give_up_their_seats_in_the_first(party):
    ann, bo, _ = await party(3)
    other = await ann.call("POST", f"api/rooms/{ann.room}/another-table")
    await bo.enter(other["room"])
    assert len((await ann.sync())["room"]["seats"]) == 3
    await bo.act("join", name="Bo")
    await ann.until(lambda: [seat["name"] for seat in ann["room"]["seats"]] == ["Ann", "Cy"])
    assert bo["you"]["host"]
