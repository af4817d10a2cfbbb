"""Uploading and correcting a list, and asking for its meanings over the socket."""

import hashlib
import json
import sqlite3
import weakref
from contextlib import closing

import pytest

from tests.support.long_lists import long_list
from tests.support.refusals import refused
from wordmeadow.rooms import actions, opening
from wordmeadow.server.config import Config
from wordmeadow.server.hub import Hub
from wordmeadow.server.live import word_lists
from wordmeadow.storage.opening import open_store
from wordmeadow.words.lists import WordList

MEANINGS = {f"qz{first}{second}": f"{first} and {second}" for first in "abcdefg" for second in "abcdefg"}
TABLE = "n,word,meaning\n" + "\n".join(
    f"{n},{w},{meaning}" for n, (w, meaning) in enumerate(MEANINGS.items())
)


async def meanings_for(client):
    return await client.ask({"type": "meanings", "id": "m"})


async def test_a_player_is_told_the_meanings_of_their_own_cards_and_nobody_hears_of_it(party):
    ann, bo = two = await party(2)
    upload = await ann.call("POST", f"api/rooms/{ann.room}/words", content=TABLE)
    await two.act(ann, "use_words", list=upload["list"])
    await two.start()
    assert (await meanings_for(bo))["refusal"]["reason"] == "refusal.meanings_off"

    await two.act(ann, "use_words", list=upload["list"], show_meanings=True)
    assert bo["room"]["settings"]["own_words"]["meanings"] == len(MEANINGS)
    heard = len((await ann.sync()).frames)
    own = {word: MEANINGS[word] for card in bo["you"]["hand"]["square"] for word in card}
    assert (await meanings_for(bo))["meanings"] == own
    assert [set(json.loads(frame)) for frame in (await ann.sync()).frames[heard:]] == [{"now"}]

    await bo.send({"type": "look", "seat": None})
    assert (await meanings_for(bo))["meanings"] == {}


async def test_the_columns_are_picked_and_the_entries_corrected_with_no_room(parties, server):
    visitor = parties.client(server.url)
    upload = await visitor.call("POST", "api/lists?column=3&meanings=2", content=TABLE)
    assert upload["reading"]["meanings"]["a and b"] == "qzab"
    edits = [{"word": "a and a"}, {"word": "a and b", "to": "ab", "meaning": ""}]
    corrected = await visitor.call("POST", f"api/lists/{upload['list']}", json={"edits": edits})
    assert (corrected["count"], corrected["meanings"]) == (48, 47)
    with refused("lists.no_such_word"):
        await visitor.call("POST", f"api/lists/{corrected['list']}", json={"edits": edits})


@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("lists?column=one", "moon", "bad_message"),
        ("lists?column=-1", "moon", "lists.no_column"),
        ("lists?sheet=2", "moon", "lists.no_sheet"),
        ("lists/abc", '{"edits": []}', "no_such_list"),
        ("lists/a%00b", '{"edits": []}', "no_such_list"),
        ("lists/abc", '{"edits": [{"words": 1}]}', "bad_message"),
    ],
)
async def test_a_bad_request_about_a_list_is_refused_with_its_cause(parties, server, path, body, reason):
    with refused(reason):
        await parties.client(server.url).call("POST", f"api/{path}", content=body)


async def test_a_list_that_the_first_release_stored_opens_and_keeps_its_id(tmp_path):
    stored = '["river","café"]'.encode()
    old_id = hashlib.sha256(stored).hexdigest()[:32]
    store = await open_store(tmp_path / "wordmeadow.sqlite3")
    try:
        await store.put_blob(f"words:{old_id}", stored, 2e9)
        words = await word_lists.fetch(old_id, store, ())
    finally:
        await store.close()
    assert (words, word_lists.list_id(words)) == (WordList(("river", "café")), old_id)


def stored(server, query, *values):
    with closing(sqlite3.connect(f"file:{server.data}/wordmeadow.sqlite3?mode=ro", uri=True)) as db:
        return [value for (value,) in db.execute(query, values)]


async def test_a_room_keeps_only_the_list_that_it_uses(party, server):
    (ann,) = await party(1)
    for count in (41, 42, 43):
        last = (await ann.call("POST", f"api/rooms/{ann.room}/words", content=long_list(count)))["list"]
        await ann.act("use_words", list=last)
    await ann.act("use_words", list=last, mix="mixed")
    assert stored(server, "SELECT key FROM keeps WHERE room = ?", ann.room) == [f"words:{last}"]
    await ann.act("use_words", list=None)
    assert stored(server, "SELECT key FROM keeps WHERE room = ?", ann.room) == []


@pytest.mark.parametrize(("count", "path"), [(51, "rooms/{}/words"), (52, "lists?room={}"), (53, "lists")])
async def test_deleting_a_room_spares_the_same_list_previewed_for_another(party, count, path):
    (ann,), (bo,) = await party(1), await party(1)
    for host in (bo, ann):
        upload = await host.call("POST", f"api/{path.format(host.room)}", content=long_list(count))
    await ann.act("use_words", list=upload["list"])
    await ann.call("DELETE", f"api/rooms/{ann.room}")
    await bo.act("use_words", list=upload["list"])
    assert bo["room"]["settings"]["own_words"]["count"] == count


async def test_deleting_a_room_erases_a_list_that_was_previewed_and_corrected_for_it_alone(party, server):
    (ann,) = await party(1)
    upload = await ann.call("POST", f"api/lists?room={ann.room}", content=long_list(54))
    edits = {"edits": [{"to": "private"}]}
    corrected = await ann.call("POST", f"api/lists/{upload['list']}?room={ann.room}", json=edits)
    await ann.act("use_words", list=corrected["list"])
    await ann.call("DELETE", f"api/rooms/{ann.room}")
    assert stored(server, "SELECT key FROM blobs WHERE key = ?", f"words:{corrected['list']}") == []


async def test_rooms_share_one_copy_of_a_list_which_goes_when_the_last_has_done_with_it(tmp_path):
    store = await open_store(tmp_path / "wordmeadow.sqlite3")
    hub = Hub(store, Config())
    try:
        kept = await word_lists.keep(WordList(("river", "moon")), store, None)
        rooms = [await hub.create(lambda r, c: opening.hosted(r, "Ann", "clover", c), "phone") for _ in "ab"]
        async with hub.visit(rooms[0].key) as first, hub.visit(rooms[1].key) as second:
            for opened in (first, second):
                assert not await opened.live.act("phone", actions.Act("use", actions.UseWords(kept)))
            copy = weakref.ref(await first.live.word_list(kept))
            assert copy() is await second.live.word_list(kept)
            for opened in (first, second):
                assert copy() is not None
                assert not await opened.live.act("phone", actions.Act("drop", actions.UseWords(None)))
            assert copy() is None
    finally:
        await store.close()
