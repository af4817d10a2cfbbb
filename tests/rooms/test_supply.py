from dataclasses import replace
from hashlib import blake2b
from itertools import islice, pairwise
from typing import get_args

import msgspec
import pytest

from tests.support.actions import AddComputer, Ballot, CloseGame, Configure, ProposeRemake, UseWords
from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rooms import saved
from wordmeadow.rooms.lobby import shuffle
from wordmeadow.rooms.room import Bookmark
from wordmeadow.rooms.settings import Pack
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lists import WordList


def with_list(count, mix, people=2, language="en"):
    table = Table(people)
    table.lists["own"] = [f"own{number}" for number in range(count)]
    return table.act("Ann", UseWords("own", "Week 12", language, mix))


def own_words(table):
    return {word for word in table.game.keywords if word in table.lists["own"]}


def test_a_room_sees_no_word_again_until_it_has_used_up_the_deck():
    table, deck, seen = Table(6), set(DEFAULT.decks["deck"]), set()
    while len(deck - seen) >= 120:
        dealt = table.start().game.keywords
        assert len(dealt - seen) == 120
        seen |= dealt
        table.act("Ann", CloseGame()).reload()
    dealt = table.start().game.keywords
    assert (len(dealt), dealt | seen) == (120, deck)


def test_playing_another_list_in_between_keeps_the_place_in_the_deck():
    table = Table(6)
    first = table.start().game.keywords
    table.act("Ann", CloseGame()).act("Ann", Configure(pack="abstract")).start().act("Ann", CloseGame())
    assert not first & table.act("Ann", Configure(pack="deck")).start().game.keywords


def boards(table, games):
    for _ in range(games):
        yield set(table.start().game.words)
        table.act("Ann", CloseGame()).reload()


@pytest.mark.parametrize("count", [26, 40, 50, 60, 77])
def test_a_board_takes_the_words_that_have_been_longest_unseen(count):
    table = with_list(count, "alone", 4).act("Ann", Configure(game="field", board="large"))
    last_seen = dict.fromkeys(table.lists["own"], -1)
    for game, board in enumerate(boards(table, 8)):
        assert max(map(last_seen.get, board)) <= min(last_seen[word] for word in last_seen.keys() - board)
        last_seen |= dict.fromkeys(board, game)


def drawn_in_deals(bookmark, words, count):
    """`count` words, drawn 97 at a time, with the bookmark saved and read again in between."""
    drawn = []
    while len(drawn) < count:
        deal = [*islice(shuffle.round_from(bookmark, words), 97)]
        drawn += [word for word, _ in deal]
        bookmark = msgspec.json.decode(msgspec.json.encode(deal[-1][1]), type=Bookmark)
    return drawn[:count]


@pytest.mark.parametrize("count", [1501, 1600, 1601])
def test_a_long_list_is_dealt_whole_in_an_order_of_the_rooms_own_and_then_again(count):
    words = [f"own{number}" for number in range(count)]
    drawn = drawn_in_deals(Bookmark("one"), words, 2 * count)
    assert (sorted(drawn[:count]), drawn[count:]) == (sorted(words), drawn[:count])
    assert len(set(drawn[:40]) & {*words[:40], *drawn_in_deals(Bookmark("another"), words, 40)}) < 10


@pytest.mark.parametrize("dealt", [1, 700, 1590, 1600])
def test_a_room_of_the_first_release_sees_no_word_of_a_long_list_again_until_it_has_seen_all(dealt):
    words = [f"own{number}" for number in range(1600)]
    order = sorted((blake2b(word.encode(), key=b"old", digest_size=8).hexdigest(), word) for word in words)
    stored = msgspec.convert({"shuffle": "old", "reached": order[dealt - 1][0]}, Bookmark)
    drawn = drawn_in_deals(stored, words, 3200)
    assert set(drawn[: 1600 - dealt]) == {word for _, word in order[dealt:]}
    assert (set(drawn[:1600]), drawn[1600:]) == (set(words), drawn[:1600])


def test_a_deal_from_a_long_list_looks_only_at_the_words_that_it_draws():
    looks = []

    class Watched(tuple):
        def __getitem__(self, place):
            looks.append(place)
            return super().__getitem__(place)

        def __iter__(self):
            raise AssertionError("The whole list was read")

        __contains__ = __iter__

    table = with_list(20_000, "alone", 4).act("Ann", Configure(game="field", board="large"))
    words = WordList(Watched(table.lists["own"]))
    table.world = replace(table.world, own_words={"own": words}.get)
    assert len(set().union(*boards(table, 3))) == len(looks) == 75


def test_the_last_boards_words_do_not_come_back_from_another_list():
    table = Table(4, game="field", board="large", pack="children")
    table.lists["own"] = [word.upper() for word in DEFAULT.decks["children"][:100]]
    dealt = [
        {word.lower() for word in board}
        for board in boards(table.act("Ann", UseWords("own", mix="mixed")), 20)
    ]
    assert all(len(board) == 25 and not board & last for last, board in pairwise(dealt))


def test_the_starter_boards_words_do_not_follow_it():
    table = Table(4).field("starter")
    table.lists["own"] = [*table.game.words, *(f"own{number}" for number in range(9))]
    assert set(table.finish().act("Ann", UseWords("own")).start().game.words) == set(table.lists["own"][9:])


def test_a_snapshot_does_not_grow_with_the_rooms_age():
    table, sizes = Table(2), []
    for _ in range(40):
        sizes.append(len(saved.encode(table.writing().finish_clover().room)))
    assert max(sizes[20:]) < 1.05 * max(sizes[5:10])


def test_a_short_list_says_how_many_words_are_needed():
    (reason,) = with_list(19, "alone").missing
    assert (reason.reason, reason.details) == ("refusal.too_few_words", {"needed": 20, "count": 19})


def test_a_top_up_takes_only_the_shortfall_game_after_game():
    table = with_list(20, "top_up")
    for _ in range(3):
        assert len(own_words(table.start())) == 20
        table.act("Ann", CloseGame())


def test_a_list_is_used_alone_or_half_and_half():
    assert len(own_words(with_list(50, "alone").start())) == 40
    assert len(own_words(with_list(500, "mixed").start())) == 20


def test_a_word_in_both_the_list_and_the_deck_comes_up_once():
    table = Table(6, pack="children", decoys=4)
    table.lists["own"] = [word.upper() for word in DEFAULT.decks["children"][:150]]
    keywords = table.act("Ann", UseWords("own", mix="top_up")).start().game.keywords
    assert len({word.lower() for word in keywords}) == 192


def test_c2_a_remake_that_a_short_list_cannot_supply_draws_on_the_deck():
    table = with_list(45, "alone").solving().act("Ann", ProposeRemake("hint")).act("Bo", Ballot(True))
    assert (len(own_words(table)), len(table.game.keywords & set(DEFAULT.decks["deck"]))) == (45, 15)


def test_the_language_can_be_corrected_in_a_game_but_the_list_cannot_change():
    table = with_list(40, "alone").start()
    assert table.act("Ann", UseWords("own", language="fr")).table.language == "fr"
    with refused("words_in_play"):
        table.act("Ann", UseWords(None))


def test_computers_say_when_they_do_not_know_the_language():
    with refused("computers_need_english"):
        with_list(99, "alone", language="cy").act("Ann", AddComputer()).start()


def test_every_pack_can_be_chosen():
    assert get_args(Pack) == tuple(DEFAULT.decks)
