"""Asking what the words on the cards mean, in every kind of game."""

from random import Random

import msgspec
import pytest

from tests.support.actions import AddGuest, JoinAsScreen, UseWords, Write
from tests.support.random_play import KIND_SETTINGS, random_step
from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rooms import meanings
from wordmeadow.rooms.views.table import game_part
from wordmeadow.rooms.views.you import you_view

WORDS = [f"qz{first}{second}" for first in "abcdefghijklmnop" for second in "abcdefghijklmnop"]
MEANINGS = {word: word.upper() for word in WORDS}


def with_list(table, **options):
    table.lists["own"] = WORDS
    return table.act("Ann", UseWords("own", **options))


@pytest.mark.parametrize("kind", KIND_SETTINGS)
def test_the_answer_is_about_exactly_the_words_that_the_asker_is_sent(kind):
    rng, table = (
        Random(1),
        with_list(Table(4, seed=1, **KIND_SETTINGS[kind]), show_meanings=True),
    )
    table.act("Ann", AddGuest("Kid")).act("tv", JoinAsScreen()).start()
    assert table.room.table.kind == kind
    answered = 0
    for _ in range(80):
        room = table.room
        # The big screen and the last viewer ask for a seat that is not theirs.
        viewers = [(seat.device, seat.id) for seat in room.seats if seat.device in room.devices]
        for device, seat in (rng.choice(viewers), ("tv", viewers[0][1]), (viewers[0][0], viewers[1][1])):
            sent = msgspec.json.encode([game_part(kind, room), you_view(room, device, seat)]).decode()
            answer = meanings.in_view(room, device, seat, MEANINGS)
            assert list(answer.items()) == [(word, MEANINGS[word]) for word in WORDS if word in sent]
            answered += bool(answer)
        table.send(*random_step(table, rng))
    assert answered > 20


def test_a_clue_does_not_ask_whether_a_word_is_in_the_list():
    table = with_list(Table(2, game="clover", judge="off"), show_meanings=True).start()
    clues = tuple(word for word in WORDS if word not in table.game.keywords)[:4]
    table.act("Ann", Write(clues))
    assert len(answer := meanings.in_view(table.room, "Ann", table.id("Ann"), MEANINGS)) == 16
    assert answer.keys().isdisjoint(clues)


def test_only_a_member_may_ask_and_only_while_the_host_allows():
    table = with_list(Table(2, game="clover")).start()
    with refused("meanings_off"):
        meanings.list_to_ask(table.room, "Bo")
    with_list(table, show_meanings=True)
    assert meanings.list_to_ask(table.room, "Bo") == "own"
    with refused("not_joined"):
        meanings.list_to_ask(table.room, "stranger")
