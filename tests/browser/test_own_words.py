import re

from playwright.async_api import expect

from tests.browser.players import Players, button
from tests.support.server import Server
from tests.words.lists.workbook_files import xlsx

WEEK = ["volcano", "glacier", "rain forest", "desert", "canyon", "lagoon"]


async def open_words(page):
    await button(page, re.compile("^Words")).click()


async def upload(page, name, content):
    async with page.expect_file_chooser() as asked:
        await button(page, "Choose a file").click()
    await (await asked.value).set_files({"name": name, "mimeType": "text/plain", "buffer": content})


async def test_a_short_pasted_list_is_previewed_and_topped_up_so_that_all_of_it_comes_up(players):
    ann, *_ = await players.seated("Ann", "Ben", "Cy", "Dee", game="field")
    page = await players.page_of(ann)
    await open_words(page)
    await button(page, "Use your own words").click()
    await page.get_by_label("Paste or type").fill("\n".join(["# Week 3", *WEEK, "Desert"]))
    await button(page, "Preview").click()
    await expect(page.get_by_role("heading", name="6 words found")).to_be_visible()
    await page.get_by_text("1 left out: Already in the list").click()
    await expect(page.get_by_text("Desert", exact=True)).to_be_visible()
    await expect(page.get_by_text("This game needs 9 words, and the list has 6.")).to_be_visible()
    assert (await ann.sync())["room"]["settings"]["own_words"] is None

    await button(page, "Use these words").click()
    await expect(page.get_by_role("dialog")).to_be_hidden()
    await expect(button(page, "Start Field")).to_be_disabled()
    await button(page, "Top up from the pack").click()
    await button(page, "Start Field").click()
    assert set(WEEK) < set((await ann.until(lambda: ann["field"]))["words"])


async def test_the_host_picks_a_spreadsheets_column_and_corrects_its_language(players):
    (ann,) = await players.seated("Ann")
    page = await players.page_of(ann)
    await open_words(page)
    await button(page, "Use your own words").click()
    await upload(page, "huge.txt", b"word\n" * 500_000)
    await expect(page.get_by_role("alert")).to_contain_text("2 MB")
    await upload(page, "photo.png", b"\x89PNG\r\n\x1a\n" + bytes(40))
    await expect(page.get_by_role("alert")).to_contain_text("This is a picture.")

    rows = [("English", "French"), ("dog", "chien"), ("horse", "cheval"), ("bird", "oiseau")]
    await upload(page, "Animals & more.xlsx", xlsx(rows))
    await expect(page.get_by_text("The words were taken from column 1")).to_be_visible()
    await page.get_by_label("Take the words from").select_option(index=1)
    await expect(page.get_by_role("group", name="Words", exact=True)).to_have_text("chienchevaloiseau")
    await page.get_by_label("Language").select_option(label="Welsh")
    await page.get_by_role("radio", name="Mixed").check()
    await button(page, "Use these words").click()
    own = await ann.until(lambda: ann["room"]["settings"]["own_words"])
    assert (own["name"], own["count"], own["language"], own["mix"]) == ("Animals & more", 3, "cy", "mixed")


async def test_the_host_chooses_a_list_that_the_server_offers_and_then_a_pack(browser, tmp_path):
    (tmp_path / "Geography.txt").write_text("\n".join(WEEK))
    with Server(tmp_path / "data", "--words", tmp_path / "Geography.txt") as server:
        async with Players(browser, server) as players:
            (ann,) = await players.seated("Ann")
            page = await players.page_of(ann)
            await open_words(page)
            await button(page, "Geography (6 words)").click()
            await ann.until(lambda: ann["room"]["settings"]["own_words"])
            await button(page, "Stop using this list").click()
            await page.get_by_label("Pack", exact=True).select_option(label="Young children")
            await ann.until(lambda: ann["room"]["settings"]["pack"] == "children")
            assert ann["room"]["settings"]["own_words"] is None
