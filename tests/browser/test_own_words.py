import re

import openpyxl
from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import Players, button
from tests.browser.playing import use_words
from tests.support.server import Server
from tests.words.lists.workbook_files import saved, xlsx

WEEK = ["volcano", "glacier", "rain forest", "desert", "canyon", "lagoon"]


async def open_words(page):
    await button(page, re.compile("^Words")).click()


def entries(page):
    return page.get_by_role("group", name="Words", exact=True).get_by_role("button")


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
    await page.get_by_text("Words from column 1, with meanings").click()
    await page.get_by_role("group", name="Column 1, “English”").get_by_label("Meanings").click()
    await expect(entries(page)).to_have_text(["chiendog", "chevalhorse", "oiseaubird"])
    await page.get_by_label("Language of this list").select_option(label="Welsh")
    await expect(page.get_by_text("There is no deck in its language")).to_be_visible()
    await expect(page.get_by_role("radio", name="Mixed")).to_have_count(0)
    await page.get_by_label("Language of this list").select_option(label="Spanish")
    await page.get_by_role("radio", name="Mixed").check()
    await button(page, "Use these words").click()
    own = await ann.until(lambda: ann["room"]["settings"]["own_words"])
    assert (own["name"], own["count"], own["language"], own["mix"]) == ("Animals & more", 3, "es", "mixed")


async def test_the_host_picks_a_sheet_corrects_its_entries_and_players_look_up_their_meanings(players):
    book = openpyxl.Workbook()
    book.active.append(["Word", "Meaning"])
    for word in ("cat", "dog", "hen", "owl", "fox", "cow", "pig", "elk"):
        book.active.append([word, word.upper()])
    week = book.create_sheet("Week 3")
    for row in [*([word, f"a {word[::-1]}"] for word in WEEK), ["1984", "a year"], ["x" * 41, "long"]]:
        week.append(row)
    ann, ben, *_ = await players.seated("Ann", "Ben", "Cy", "Dee", game="field")
    page = await players.page_of(ann)
    await open_words(page)
    await button(page, "Use your own words").click()
    await upload(page, "ours.xlsx", saved(book))
    await page.get_by_label("Sheet").select_option(index=1)

    await entries(page).filter(has_text="desert").click()
    await button(page, "Remove").click()
    await entries(page).filter(has_text="canyon").click()
    await page.get_by_label("Word", exact=True).fill("Lagoon")
    await expect(page.get_by_role("alert")).to_have_text("“Lagoon” is already in the list.")
    await page.get_by_label("Word", exact=True).fill("gorge")
    await page.keyboard.press("Enter")
    await page.get_by_text("1 left out: Not a word").click()
    await button(page, "Put back: 1984").click()
    await page.get_by_text("1 left out: Too long").click()
    await button(page, re.compile("^Shorten")).click()
    await page.get_by_label("Word", exact=True).fill("delta")
    await button(page, "Save").click()
    await assert_looks_right(page)

    # Closed by mistake, it opens again with the corrections.
    await page.keyboard.press("Escape")
    await open_words(page)
    await button(page, "Use your own words").click()
    await page.get_by_label("Let players look up meanings").check()
    await page.get_by_role("radio", name="Topped up").check()
    await button(page, "Use these words").click()
    await button(page, "Start Field").click()
    phone = await players.page_of(ben)
    await button(phone, "What the words mean").click()
    words = ["1984", "delta", "glacier", "gorge", "lagoon", "rain forest", "volcano"]
    await expect(phone.get_by_role("term")).to_have_text(words)
    await expect(phone.get_by_role("definition").nth(3)).to_have_text("a noynac")
    await assert_looks_right(phone)

    await button(page, "What the words mean").click()
    await page.get_by_label("Let players look up meanings").click()
    await expect(phone.get_by_role("term")).to_have_count(0)


async def test_b5_the_meanings_of_a_hand_show_only_while_the_hand_does(players):
    ann, ben = await players.seated("Ann", "Ben")
    rows = "\n".join(f"qz{a}{b} = {a} and {b}" for a in "abcdefgh" for b in "abcdefgh")
    list_id = (await ann.call("POST", "api/lists", content=rows))["list"]
    await ann.act("use_words", list=list_id, show_meanings=True)
    await ann.act("add_guest", name="Kid")
    await ann.act("start")
    for client, count in ((ben, 16), (ann, 0)):
        page = await players.page_of(client)
        await button(page, "What the words mean").click()
        await expect(page.get_by_role("term").or_(page.get_by_text("no meanings")).first).to_be_visible()
        await expect(page.get_by_role("term")).to_have_count(count)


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


async def test_the_hint_says_how_many_of_a_lists_words_one_game_holds(players):
    ann, _ = await players.seated("Ann", "Ben", game="field")
    await use_words(ann, [f"own{letter}" for letter in "abcdefghijklmno"])
    page = await players.page_of(ann)
    await open_words(page)
    for game, mix, hint in (
        ("field", "Topped up", "A game takes only 9 of your 15"),
        ("field", "Mixed", "A game takes 5 of your 15"),
        ("clover", "Mixed", "less than half of a game: 15 of its 40 words"),
        ("clover", "Topped up", "All of yours come up"),
        ("clover", "Only these", "This game needs 20 words, and the list has 15."),
    ):
        await ann.act("configure", game=game)
        await page.get_by_role("radio", name=mix).click()
        await expect(page.get_by_role("dialog").get_by_text(hint)).to_be_visible()
