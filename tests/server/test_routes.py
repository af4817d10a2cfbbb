import re

import pytest

from tests.support.refusals import refused
from tests.support.server import Server
from wordmeadow.server.live import codes


async def test_the_cookie_is_http_only_and_stored_only_as_a_hash(party, server):
    (ann,) = await party(1)
    cookie = (await ann.request("GET", "api/hello")).headers["set-cookie"].lower()
    assert all(mark in cookie for mark in (ann.cookie, "httponly", "samesite=lax"))
    stored = b"".join(path.read_bytes() for path in server.data.iterdir())
    assert ann.room.encode() in stored
    assert ann.cookie.encode() not in stored


async def test_a_room_is_found_by_its_code_in_any_case_and_from_a_devices_home_page(party):
    ann, bo = await party(2)
    assert await bo.call("GET", f"api/codes/{ann['room']['code'].lower()}") == {"room": ann.room}
    assert [(room["room"], room["names"]) for room in (await bo.call("GET", "api/rooms"))["rooms"]] == [
        (ann.room, ["Ann", "Bo"])
    ]
    with refused("no_such_code"):
        await bo.call("GET", "api/codes/AEIO")


def test_codes_have_four_letters_and_no_vowel_look_alike_or_rude_word():
    made = " ".join(codes.new_code(codes.length_for(0)) for _ in range(20_000))
    assert re.fullmatch(r"([A-Z]{4} ?)+", made)
    assert not re.search("[AEIOUYLQ]|FCK|KKK|SHT|WTF", made)


async def test_a_bad_name_leaves_no_room_behind(parties, server):
    client = parties.client(server.url)
    with refused("long_name"):
        await client.create("x" * 30)
    assert await client.call("GET", "api/rooms") == {"rooms": []}


async def test_a_big_screen_can_open_and_host_a_room(parties, server):
    screen = await parties.client(server.url).create()
    assert (screen["you"]["host"], screen["you"]["screen"], screen["room"]["seats"]) == (True, True, [])


async def test_only_the_host_deletes_a_room_and_everyone_is_told(party):
    ann, bo = await party(2)
    with refused("not_host"):
        await bo.call("DELETE", f"api/rooms/{ann.room}")
    await ann.call("DELETE", f"api/rooms/{ann.room}")
    assert (await bo.until(lambda: bo.view.get("closed")))["reason"] == "refusal.no_such_room"
    with refused("no_such_code"):
        await bo.call("GET", f"api/codes/{ann['room']['code']}")


@pytest.mark.parametrize("path", ["games", "history.csv", "qr.svg", "games/1/comments"])
async def test_a_rooms_pages_are_for_its_members(party, parties, server, path):
    (ann,) = await party(1)
    with refused("not_joined"):
        await parties.client(server.url).call("GET", f"api/rooms/{ann.room}/{path}")


async def test_an_uploaded_list_is_previewed_kept_and_passed_to_another_table(party, parties, server):
    four = await party(4, game="field", timer=90)
    ann, words = four.host, ["volcano", "lava", "crater", "magma", "ash", "erupt", "island", "plate", "fault"]
    rows = "\r\n".join(["Word", *words, "LAVA"]).encode("utf-16")
    upload = await ann.call("POST", f"api/rooms/{ann.room}/words?name=week.csv", content=rows)
    assert (upload["reading"]["words"], len(upload["reading"]["dropped"])) == (words, 2)
    await four.act(ann, "use_words", list=upload["list"], name="Week 12")
    for _ in range(2):
        await four.start()
        assert sorted(ann["field"]["words"]) == sorted(words)
        await four.act(ann, "close_game")
    other = await ann.call("POST", f"api/rooms/{ann.room}/another-table")
    ivy = await parties.client(server.url).join(other["room"], "Ivy")
    assert (ivy["you"]["host"], ivy["room"]["settings"]) == (True, ann["room"]["settings"])
    assert (await four[1].sync()).lines[-1]["details"]["code"] == other["code"]


async def test_a_bad_list_is_refused_with_its_cause(party):
    (ann,) = await party(1)
    empty = await ann.request("POST", f"api/rooms/{ann.room}/words", content=b"# nothing\n")
    assert (empty.status_code, empty.json()["reason"].split(".")[0]) == (400, "lists")
    with refused("no_such_list"):
        await ann.act("use_words", list="unknown")


async def test_a_list_that_the_server_offers_stays_with_a_room_that_took_it(tmp_path, parties):
    (tmp_path / "birds.txt").write_text("\n".join(f"bird {letter}" for letter in "abcdefghi"))
    with Server(tmp_path / "data", "--words", tmp_path / "birds.txt") as server:
        four = await parties.gather(server.url, 4, game="field")
        (offer,) = (await four.host.call("GET", "api/hello"))["lists"]
        await four.act(four.host, "use_words", list=offer["list"], name=offer["name"])
        server.options.clear()
        server.restart()
        await (await four.host.enter()).act("start")
        assert (offer["name"], offer["count"]) == ("birds", 9)
        assert all(word.startswith("bird ") for word in four.host["field"]["words"])


async def test_files_are_compressed_revalidated_and_confined_to_the_front_end(parties, server):
    client = parties.client(server.url)
    first = await client.request("GET", "text/en.json")
    again = await client.request("GET", "text/en.json", headers={"if-none-match": first.headers["etag"]})
    assert (first.headers["content-encoding"], again.status_code) == ("gzip", 304)
    with refused("no_such_page"):
        await client.call("GET", "static/%2e%2e/text/en/refusal.json")
