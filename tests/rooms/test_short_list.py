from collections import Counter

import pytest

from tests.rooms.test_supply import with_list
from tests.support.actions import AddComputer, Ballot, CloseGame, Configure, ProposeRemake, UseWords
from tests.support.refusals import refused


def words_of(puzzle):
    return [word for card in puzzle.cards for word in card]


@pytest.mark.parametrize(("count", "people"), [(20, 2), (20, 12), (25, 6), (119, 6)])
def test_c27_a_short_list_serves_any_table_with_no_other_words_and_none_twice_in_a_puzzle(count, people):
    table = with_list(count, "alone", people).start()
    assert all(len(set(words_of(puzzle))) == 20 for puzzle in table.game.puzzles)
    uses = Counter(word for puzzle in table.game.puzzles for word in words_of(puzzle))
    assert set(uses) == set(table.lists["own"])
    assert max(uses.values()) - min(uses.values()) <= 1


def test_c27_no_card_is_formed_twice():
    table = with_list(20, "alone", 12).act("Ann", Configure(makers=12))
    for _ in range(20):
        cards = [frozenset(card) for puzzle in table.start().game.puzzles for card in puzzle.cards]
        assert len(set(cards)) == 60
        table.act("Ann", CloseGame())


def test_c27_a_list_must_fill_one_puzzle_with_its_decoys():
    table = with_list(23, "alone").act("Ann", Configure(decoys=2))
    assert (table.view.lobby.fewest_words, table.view.lobby.words_needed) == (24, 48)
    with refused("too_few_words"):
        table.start()


@pytest.mark.parametrize(("count", "mix"), [(120, "alone"), (25, "top_up"), (25, "mixed")])
def test_c27_keywords_repeat_only_when_the_list_is_too_short_and_no_others_are_wanted(count, mix):
    game = with_list(count, mix, 6).start().game
    assert (len(game.keywords), game.short_list) == (120, False)


def test_c27_a_remake_draws_on_the_list_again_even_if_it_has_since_been_topped_up():
    table = with_list(20, "alone").solving().act("Ann", UseWords("own", mix="top_up")).reload()
    old = table.game.puzzle
    table.act("Ann", ProposeRemake("hint")).act("Bo", Ballot(True))
    new = table.game.puzzle
    assert sorted(words_of(new)) == sorted(table.lists["own"])
    assert set(map(frozenset, new.cards)).isdisjoint(map(frozenset, old.cards))


def test_c27_its_records_are_kept_apart_and_out_of_the_released_list():
    table = with_list(25, "alone").start().finish()
    assert table.view.records == ()
    table.act("Ann", UseWords(None)).start().finish()
    assert [game.comparison.standing for game in table.games] == ["first", "first"]
    assert [game.clover.short_list for game in table.games] == [True, False]
    assert (len(table.view.records), len(table.view.all_records)) == (1, 2)


def test_c27_computers_can_be_dealt_in():
    table = with_list(25, "alone", 1).act("Ann", AddComputer()).start()
    assert table.game.keywords == set(table.lists["own"])


def test_words_that_only_an_accent_tells_apart_both_count():
    table = with_list(18, "alone")
    table.lists["own"] += ["schon", "schön"]
    assert table.act("Ann", UseWords("own", language="de")).start().game.keywords == set(table.lists["own"])


def test_c27_a_card_whose_words_were_in_the_last_puzzle_is_a_decoy_as_often_as_any_other():
    table, decoys = with_list(30, "alone"), Counter()
    for _ in range(400):
        first, second = table.start().game.puzzles
        known = {word for card in first.square for word in card}
        most_familiar = max(range(5), key=lambda card: len(known.intersection(second.cards[card])))
        decoys[most_familiar not in dict(second.layout)] += 1
        table.act("Ann", CloseGame())
    assert 55 < decoys[True] < 105
