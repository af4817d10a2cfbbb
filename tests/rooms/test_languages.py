"""The words' language of a room: its deck, its top-up, its remakes and its starter board."""

import pytest
from msgspec.structs import replace

from tests.support.actions import AddComputer, Ballot, CloseGame, Configure, ProposeRemake, UseWords
from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rules.field.key import STARTER_KEY, STARTER_WORDS
from wordmeadow.words.languages import DEFAULT, language_for
from wordmeadow.words.languages.choosing import with_decks

EVERY_DECK = pytest.mark.parametrize("language", with_decks(), ids=lambda language: language.code)


def deck(code, pack="deck"):
    return set(language_for(code).decks[pack])


def with_list(count, mix, listed, people=2, **settings):
    table = Table(people, **settings)
    table.lists["own"] = [f"own{number}" for number in range(count)]
    return table.act("Ann", UseWords("own", "Week 12", listed, mix))


def added(table):
    return table.game.keywords - set(table.lists["own"])


def remade(table):
    table.write_all().act("Ann", ProposeRemake("hint"))
    return table.act("Bo", Ballot(True))


@EVERY_DECK
def test_a_room_deals_from_the_deck_of_its_language(language):
    table = Table(6, language=language.code).reload().start()
    assert len(table.game.keywords & deck(language.code)) == 120
    assert table.table.language == language.code


def test_a_pack_that_the_language_lacks_gives_way_to_its_deck_and_not_to_english():
    assert Table(3, language="de", pack="children").start().game.keywords <= deck("de", "children")
    assert Table(3, language="de", pack="abstract").start().game.keywords <= deck("de")


def test_each_language_keeps_its_own_place_in_its_deck():
    table, seen = Table(6), {"en": [], "fr": []}
    for code in ["en", "fr"] * 8:
        seen[code] += table.act("Ann", Configure(language=code)).start().game.keywords
        table.act("Ann", CloseGame()).reload()
    assert [len(set(words)) for words in seen.values()] == [8 * 120] * 2


def test_the_language_changes_only_between_games_and_only_to_one_with_a_deck():
    with refused("no_such_deck"):
        Table(3, language="cy")
    table = Table(3, language="es").start().act("Ann", Configure(language="es", timer=30))
    with refused("words_in_play"):
        table.act("Ann", Configure(language="de"))


def test_a_finished_game_keeps_its_language_on_the_table_and_in_the_history():
    table = Table(4, language="es").field().finish().act("Ann", Configure(language="de"))
    assert table.table.language == "es"
    assert [game.language for game in table.games] == ["es"]
    assert table.start().table.language == "de"


@pytest.mark.parametrize("mix", ["top_up", "mixed"])
def test_a_list_is_topped_up_in_its_own_language(mix):
    words = added(with_list(12, mix, "es", language="de").start())
    assert len(words & deck("es")) == 28


def test_a_list_of_no_known_language_is_topped_up_in_the_rooms():
    assert len(added(with_list(12, "top_up", "und", language="de").start()) & deck("de")) == 28


def test_c2_a_remake_draws_on_the_deck_of_the_lists_language():
    table = remade(with_list(40, "alone", "es").start())
    assert len(added(table) & deck("es")) == 20
    assert not table.game.short_list


@pytest.mark.parametrize("mix", ["top_up", "mixed"])
def test_c27_with_no_deck_a_list_repeats_and_one_too_short_for_that_is_named(mix):
    table = with_list(20, mix, "cy").start()
    assert table.game.short_list
    assert not added(table)
    with refused("no_deck"):
        with_list(19, mix, "cy").start()


def test_c27_a_remake_repeats_words_once_a_list_with_no_deck_has_run_out():
    table = with_list(45, "alone", "cy").start()
    assert not table.game.short_list
    assert remade(table).game.short_list
    assert (len(table.game.discards), added(table)) == (1, set())


def test_a_game_that_an_earlier_release_topped_up_in_english_can_still_draw_words():
    table = with_list(12, "top_up", "en").start()
    settings = table.room.settings
    own = replace(settings.own_words, language="cy")
    table.room = replace(table.room, settings=replace(settings, own_words=own))
    assert len(added(remade(table)) & deck("en")) == 48


@EVERY_DECK
def test_f5_the_starter_board_has_nine_words_in_each_language_and_the_same_key(language):
    table = Table(4, language=language.code).field("starter")
    assert (table.game.words, table.game.race.key) == (language.starter.words, STARTER_KEY)
    assert len({language.spelling.fold(word) for word in table.game.words}) == 9
    assert table.table.language == language.code


def test_f5_the_english_starter_board_is_that_of_the_rules():
    assert (DEFAULT.starter.words, DEFAULT.starter.clue) == (STARTER_WORDS, "citrus")


@pytest.mark.parametrize("board", ["fresh", "starter"])
def test_computers_are_not_dealt_in_where_the_language_has_no_word_sense(board):
    code = next(language.code for language in with_decks() if language.sense is None)
    table = Table(3, language=code, game="field", board=board)
    assert all(offer.name != "with_computer" for offer in table.view.lobby.offers)
    with refused("computers_need_english"):
        table.act("Ann", AddComputer()).start()
