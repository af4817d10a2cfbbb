"""Each game is played in German, Japanese and Arabic, and every screen on the way fits a narrow phone."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.kinds.scripts import KINDS
from tests.browser.languages import tour
from tests.browser.languages.reader import Reader
from tests.browser.looks import assert_fits
from tests.browser.players import HOST, room_of
from wordmeadow.bots import unknown_words
from wordmeadow.words.languages import language_for

NARROW = (320, 568)


async def fits(name, reader, _room):
    try:
        await assert_fits(reader.page, [NARROW])
    except AssertionError as fault:
        raise AssertionError(f"{name}: {fault}") from None
    # In these scripts, any English that has bypassed the catalogue stands out.
    if reader.text.code in ("ja", "ar") and name != "page.language":
        latin = set(re.findall(r"[A-Za-z]*[a-z]{3,}", await reader.front.inner_text()))
        assert latin <= {"Wordmeadow", "Maya", "Enter", "http", *HOST.split(".")}, name


def test_every_kind_that_the_page_knows_is_played():
    assert sorted(game.__name__ for game in tour.GAMES) == KINDS


@pytest.mark.parametrize("game", tour.GAMES)
@pytest.mark.parametrize("code", ["de", "ja", "ar"])
async def test_a_game_is_played_with_the_languages_own_words_and_nothing_overflows(players, code, game):
    await game(tour.Tour(players, code, fits, size=NARROW))


@pytest.mark.parametrize("screens", tour.AROUND_THE_GAMES)
@pytest.mark.parametrize("code", ["de", "ar"])
async def test_nothing_overflows_around_the_games(players, code, screens):
    await screens(tour.Tour(players, code, fits, size=NARROW))


@pytest.mark.parametrize("code", ["en", "de", "fr", "es"])
async def test_a_solo_game_is_in_the_browsers_language_from_the_home_page_to_the_result(players, code):
    device = players.client()
    await device.call("GET", "api/hello")
    me = await Reader.open(players, code, client=device)
    await me.press("home.solo_teams")
    await me.front.get_by_role("radio", name=me.text.say("solo.board_fresh")).check()
    await me.press("solo.start")
    await me.shows(".field-grid")
    await device.enter(room_of(me.page))
    board = device["field"]["words"]
    assert set(board) <= set(language_for(code).decks["deck"])
    await expect(me.page.get_by_text(me.text.say("names.computers").split()[0]).first).to_be_visible()

    while True:
        await device.until(lambda: device["field"]["winner"] or device.seat in device["field"]["awaited"])
        if device["field"]["winner"]:
            break
        await me.says("field.your_guess", clue=device["field"]["turns"][-1]["clue"]["word"])
        card = device["field"]["revealed"].index(None)
        await me.reveal(board[card])
        await device.until(lambda card=card: device["field"]["revealed"][card])
    ending = f"{me.pattern('field.you_win')}|{me.pattern('field.wins')}"
    await expect(me.page.locator(".status")).to_contain_text(re.compile(ending))
    clues = [turn["clue"]["word"] for turn in device["field"]["turns"] if turn["clue"]]
    assert clues
    assert not unknown_words(clues, language_for(code))
