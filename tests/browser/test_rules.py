"""The rules, as a page and as a sheet over a room."""

from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import button
from tests.support.party import Party


async def open_rules(page):
    await button(page, "Rules").click()
    return page.get_by_role("dialog")


async def assert_open_at(page, chapter, rule):
    sheet = await open_rules(page)
    await expect(sheet.locator("details[open] summary")).to_have_text(f"{chapter}Now")
    await expect(sheet.locator("details[open] summary")).to_be_focused()
    await expect(sheet.get_by_text(rule)).to_be_in_viewport()
    await page.keyboard.press("Escape")
    await expect(button(page, "Rules")).to_be_focused()


async def test_the_rules_page_has_both_games_and_leads_to_their_lessons(players):
    page = await players.open("rules")
    await expect(page.get_by_text("earns 6 points")).to_be_visible()
    await page.get_by_role("radio", name="Field", exact=True).check()
    await expect(page.get_by_role("heading", name="The large field")).to_be_visible()
    await assert_looks_right(page)
    await page.get_by_role("link", name="Learn it in a minute").click()
    await expect(page.get_by_role("heading", name="Learn Field in a minute")).to_be_visible()


async def test_clovers_rules_open_at_the_phase_and_leave_out_points_on_puzzle_night(players):
    party = Party(await players.seated("Ann", "Bo", puzzle_night=True))
    await party.start()
    page = await players.page_of(party.host)
    await assert_open_at(page, "Writing clues", "Write one word on each leaf")
    await party.write()
    await expect(page.locator(".tray")).to_be_visible()
    await assert_open_at(page, "Solving", "only in its own slot")

    sheet = await open_rules(page)
    await sheet.get_by_text("Scoring").click()
    await expect(sheet.get_by_text("Puzzle night has no points")).to_be_visible()
    await expect(sheet.get_by_text("earns")).to_have_count(0)
    await assert_looks_right(page)


async def test_f19_the_large_fields_rules_replace_the_small_ones(players):
    party = Party(await players.seated("Ann", "Bo", "Cy", "Di", game="field", board="large"))
    await party.start()
    page = await players.page_of(party.host)
    await assert_open_at(page, "Giving a clue", "from 0 to 9")
    await party.turn(2)
    await expect(page.locator(".clue-word")).to_have_text("whimsy")
    await assert_open_at(page, "Guessing", "one more than the number")

    await button(await open_rules(page), "Learn it in a minute").click()
    await expect(page.get_by_role("dialog", name="Learn Field in a minute")).to_be_visible()
