"""Choosing the words' language: in the lobby, with computers, and for the dailies."""

import re

from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import button, room_of
from wordmeadow.text import catalogue_for
from wordmeadow.words.languages import language_for

GERMAN, POLISH = catalogue_for("de"), catalogue_for("pl")


async def test_a_room_begins_in_its_hosts_language_and_offers_each_languages_own_packs(players):
    ann = await players.client().create("Ann", language="de")
    await players.client().join(ann.room, "Ben")
    page = await players.page_of(ann)
    await button(page, re.compile("^Words.*The meadow deck · German")).click()
    packs = page.get_by_label("Pack").get_by_role("option")
    await expect(packs).to_have_text(["The meadow deck", "Young children"])
    await page.get_by_label("Language of the words").select_option(label="English")
    await expect(packs).to_have_count(4)
    await page.get_by_label("Pack").select_option(label="Abstract words")
    await page.get_by_label("Language of the words").select_option(label="Polish")
    await expect(page.get_by_text("Computers do not play in this language")).to_be_visible()
    await assert_looks_right(page)
    await button(page, "Done").click()
    await button(page, "Add a computer").click()
    await expect(page.locator(".toast")).to_contain_text("Computers do not play in the language")
    await button(page, "Start Clover").click()
    hand = await ann.until(lambda: ann["you"]["hand"])
    assert {word for card in hand["square"] for word in card} <= {*language_for("pl").decks["deck"]}


async def test_the_home_page_opens_a_room_in_the_devices_language(players):
    page = await players.open(locale="de-AT")
    await button(page, GERMAN.say("home.big_screen")).click()
    await page.wait_for_url(re.compile("#/room/"))
    ann = await players.client().join(room_of(page), "Ann")
    assert ann["room"]["settings"]["language"] == "de"


async def test_where_computers_do_not_play_the_page_says_so_and_offers_a_language_in_which_they_do(players):
    page = await players.open("daily", locale="pl")
    await expect(page.get_by_text(POLISH.say("daily.no_computers"))).to_be_visible()
    await expect(page.locator(".daily-link").first).to_have_attribute("href", re.compile(r"clover/[\d-]+$"))
    await page.goto(f"{players.url}#/")
    await button(page, POLISH.say("home.solo_clover")).click()
    await expect(page.get_by_text(POLISH.say("solo.no_computers"))).to_be_visible()
    await button(page, POLISH.say("solo.start")).click()
    await expect(page.locator(".word[lang=en]").first).to_be_visible()


async def test_a_dailys_link_names_its_language_and_one_that_names_none_stays_english(players):
    page = await players.open("dailies", locale="de")
    link = page.locator(".daily-link").last
    await expect(link).to_have_attribute("href", re.compile(r"field/[\d-]+/de$"))
    english = (await link.get_attribute("href")).removesuffix("/de")
    # Setting a puzzle is slow, and the server's tests see to it.
    await page.route("**/api/daily", lambda route: route.abort())
    for route, language in ((f"{english}/de", "de"), (english, None), ("#/daily/field", "de")):
        async with page.expect_request("**/api/daily") as asked:
            await page.goto(f"{players.url}{route}")
        assert (await asked.value).post_data_json.get("language") == language
