"""The debrief of a game, and a room's history."""

import csv
import json
import re

from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import button, from_menu
from tests.support.party import Party
from tests.support.table import CLUES

LONG_NAMES = [letter * 20 for letter in "WMQO"]
LONG_CLUE = "wumbleworpwumbleworp"


async def look_back(page):
    await button(page, "Look back at the game").click()
    return page.get_by_role("dialog")


async def expect_events(sheet, *events):
    """Each is what happened, and the number of the rule that decided it."""
    patterns = [re.compile(f"{re.escape(what)}.*Rule {rule}$") for what, rule in events]
    await expect(sheet.locator(".ruled")).to_have_text(patterns)


async def with_long_words(party):
    words = "\n".join(f"{'w' * 18}{first}{second}" for first in "abcdefghij" for second in "abcdefghij")
    upload = await party.host.call("POST", f"api/rooms/{party.host.room}/words?name=w.txt", content=words)
    await party.act(party.host, "use_words", list=upload["list"], name="Long", language="en", mix="alone")
    return party


async def test_b4_clovers_debrief_tells_what_was_meant_and_tried_and_which_rule_decided(players):
    party = await with_long_words(Party(await players.seated(*LONG_NAMES[:2])))
    await party.act(party.host, "configure", first=party.host.seat)
    await party.start()
    await party.write()
    await party.act(party[1], "propose_remake", reason="hint")
    await party.act(party.host, "ballot", yes=True)
    square = party.host["you"]["hand"]["square"]
    await party.act(party.host, "write", clues=[LONG_CLUE, *CLUES[1:]])
    await party.solve(1, 3)
    await party.solve(4)

    page = await players.page_of(party[1])
    sheet = await look_back(page)
    await expect(sheet.get_by_role("heading", name=f"{LONG_NAMES[0]}’s puzzle")).to_be_visible()
    await expect(sheet.locator(".points")).to_have_text("3 points")
    meant = f"{LONG_CLUE} Doubtful {square[0][0]} + {square[1][0]}"
    await expect(sheet.locator(".side-meant").first).to_have_text(meant)
    await expect(sheet.locator(".flag")).to_have_count(1)
    # One wrong card spoils the two sides that it touches.
    await expect(sheet.locator(".tried", has_text="Second try")).to_have_count(2)
    await expect_events(
        sheet,
        ("A hint slipped out", "C24"),
        ("First try: 1 card right", "C18"),
        ("Second try: 3 cards right", "C19"),
        ("people have the last word", "B3"),
    )
    await sheet.get_by_role("radio", name="First try").check()
    await expect(sheet.locator(".card.wrong")).to_have_count(3)
    await assert_looks_right(page)

    await button(sheet, "Next").click()
    await expect_events(sheet, ("First try: 4 cards right", "C17"))
    await expect(sheet.locator(".tried")).to_have_count(0)
    await expect(button(sheet, "Next")).to_be_focused()
    await page.keyboard.press("Enter")
    await expect(sheet.locator(".outcome")).to_have_text("9 points of 12")
    await expect_events(sheet, ("one total", "C21"), ("first record", "C22"), ("rated or ranked", "B4"))
    await assert_looks_right(page)
    await button(sheet, "Done").click()
    await expect(button(page, "Look back at the game")).to_be_focused()


async def test_b4_fields_debrief_goes_through_every_turn(players):
    party = await with_long_words(Party(await players.seated(*LONG_NAMES, game="field")))
    await party.start()
    meant = party.host["you"]["key"].index("A")
    await party.act(party.host, "give_clue", word=LONG_CLUE, number=1, meant=[meant])
    await party.turn(1, "A")
    await party.turn(1)
    await party.act(party.host, "challenge")
    await party.act(party[1], "ballot", yes=True)
    await party.turn(2, "B", word="zeal")
    await party.act(party[3], "stop")
    await party.turn(3, "B")
    await party.turn(1, "neutral", word="idyll")
    await party.turn(1, "stop", word="nostalgia")

    page = await players.page_of(party[2])
    sheet = await look_back(page)
    word = party.host["field"]["words"][meant]
    await expect(sheet.get_by_text(f"{LONG_NAMES[0]} meant {word}. Doubtful")).to_be_visible()
    await expect_events(sheet, (f"found “{word}”", "F9"), ("last guess", "F8"), ("last word", "B3"))
    await expect(sheet.locator(".plot.revealed")).to_have_count(1)
    await assert_looks_right(page)
    for events in (
        [("“whimsy” was struck out", "F12"), ("Team B found", "F9"), ("chose to stop", "F8")],
        [("counts for them", "F9")],
        [("A neutral card ends the turn", "F9")],
        [("loses the game at once", "F9")],
        [("the stop card!", "F9"), ("rated or ranked", "B4")],
    ):
        await button(sheet, "Next").click()
        await expect_events(sheet, *events)
    await expect(sheet.locator(".outcome")).to_have_text("Team B won")
    await assert_looks_right(page)


async def test_c25_puzzle_nights_debrief_has_no_points_and_its_puzzle_goes_to_a_friend(players):
    party = Party(await players.seated("Ann", "Bo", puzzle_night=True))
    await party.play_clover((2, 4), (4,))
    page = await players.page_of(party.host)
    sheet = await look_back(page)
    await expect_events(sheet, ("2 cards right", "C18"), ("4 cards right", "C20"))
    await expect(sheet).not_to_contain_text(re.compile(r"\d points?\b"))

    await button(sheet, "Send this puzzle to a friend").click()
    await expect(button(sheet, "Copy the link")).to_be_focused()
    friend = await players.open("rules")
    await friend.goto(await sheet.locator("code").inner_text())
    await expect(friend.locator(".clue")).to_have_text(list(CLUES))
    await expect(friend.locator(".tray .card")).to_have_count(5)

    await button(sheet, "Next").click()
    await button(sheet, "Next").click()
    await expect_events(sheet, ("no points", "C25"), ("rated or ranked", "B4"))


async def test_the_computer_explains_its_own_clues_and_says_what_it_would_have_given(players):
    party = Party(await players.seated("Ann", "Bo", "Cy", game="field", board="starter"))
    await party.act(party.host, "add_computer", strength="sharp", team="B", captain=True)
    await party.start()
    await party.turn(1, "neutral")
    await party.host.until(lambda: party.host["field"]["phase"] == "guessing")
    await party.act(party.host, "close_game")
    given = party.host["field"]["turns"][1]["clue"]
    meant = party.host["field"]["words"][given["meant"][0]]

    page = await players.page_of(party.host)
    sheet = await look_back(page)
    await button(sheet, "What does the computer think?").click()
    await expect(sheet.locator(".computer-says")).to_contain_text(re.compile("would have said “.+”, for"))
    await button(sheet, "Next").click()
    await expect(sheet.locator(".computer-says")).to_contain_text(f"The computer meant {meant}")
    await expect_events(sheet, ("ended early", "F14"))
    await assert_looks_right(page)


async def test_c22_the_history_keeps_records_apart_pages_its_games_and_exports_them(players):
    party = Party(await players.seated(*LONG_NAMES[:2]))
    page = await players.page_of(party.host)
    history = await from_menu(page, "History and records")
    await expect(history).to_contain_text("No games yet")
    await page.goto("about:blank")

    await party.play_clover((4,), (0, 2))
    await party.play_clover((4,), (4,))
    await party.act(party.host, "configure", decoys=2)
    await party.play_clover((0, 1), (4,))
    for _ in range(18):
        await party.start()
        await party.act(party.host, "close_game")

    await page.goto(f"{players.url}#/room/{party.host.room}")
    history = await from_menu(page, "History and records")
    records = history.locator(".records tbody td")
    await expect(records).to_have_text(
        [*("2", "1", "No", "2", "12 of 12"), *("2", "2", "No", "1", "7 of 12")]
    )
    games = history.locator(".past-game")
    await expect(games).to_have_count(20)
    await expect(games.first).to_contain_text("Ended early")
    await expect(games.last).to_contain_text("12 points of 12New record")
    await button(history, "Show older games").click()
    await expect(games.nth(20)).to_be_focused()
    await expect(button(history, "Show older games")).to_have_count(0)
    await assert_looks_right(page)

    await games.last.click()
    await expect(page.get_by_role("dialog", name="Clover, game 1").locator(".points")).to_have_text(
        "6 points"
    )
    await page.keyboard.press("Escape")
    await expect(games.last).to_be_focused()

    texts = {}
    for form in ("CSV", "JSON"):
        async with page.expect_download() as download:
            await history.get_by_role("link", name=f"Download {form}").click()
        texts[form] = (await (await download.value).path()).read_text(encoding="utf-8-sig")
    assert {int(row["game"]) for row in csv.DictReader(texts["CSV"].splitlines())} == set(range(1, 22))
    assert len(json.loads(texts["JSON"])["games"]) == 21


async def test_a_debrief_that_could_not_be_fetched_says_so_and_can_be_tried_again(players):
    party = Party(await players.seated("Ann", "Bo", "Cy", "Di", game="field"))
    await party.start()
    await party.act(party.host, "close_game")
    page = await players.page_of(party.host)
    await page.route("**/games?*", lambda route: route.abort(), times=1)
    sheet = await look_back(page)
    await expect(sheet.get_by_role("alert")).to_contain_text("The server did not answer")
    await button(sheet, "Try again").click()
    await expect_events(sheet, ("ended early", "F14"))
