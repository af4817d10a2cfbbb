import pypdfium2
from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import button
from tests.kits.reading import pages_of

OWN = ["volcano", "glacier", "rain forest", "delta", "żółw", "θάλασσα", "река"]


async def choose(page, group, option):
    await page.get_by_role("group", name=group, exact=True).get_by_label(option, exact=True).check()


async def download(page, name="Download the kit"):
    async with page.expect_download() as started:
        await button(page, name).click()
    file = await started.value
    return file.suggested_filename, (await file.path()).read_bytes()


async def paste(page, words):
    await button(page, "Use your own words").click()
    await page.get_by_label("Paste or type your words").fill("\n".join(words))
    await button(page, "Preview").click()
    await button(page, "Use these words").click()


async def test_the_clover_kit_is_previewed_and_downloaded_with_no_room(players):
    page = await players.open()
    await page.get_by_role("link", name="Print").click()
    await page.get_by_label("Players", exact=True).select_option(label="3")
    await choose(page, "Paper", "US Letter")
    await expect(page.get_by_text("9 pages. Print them at 100%")).to_be_visible()
    # A picture that the content security policy or the parser refused would have no width.
    drawn = "() => [...document.querySelectorAll('.kit-picture')].filter((i) => i.naturalWidth).length"
    await page.wait_for_function(f"() => ({drawn})() === 1")
    await assert_looks_right(page)

    name, pdf = await download(page)
    assert name == "wordmeadow-clover.pdf"
    assert [sheet.title for sheet in pages_of(pdf)].count("Player’s board") == 3
    with pypdfium2.PdfDocument(pdf) as document:
        assert [round(side) for side in document.get_page_size(0)] == [612, 792]


async def test_c26_c27_a_big_tables_kit_is_printed_from_a_short_list_alone(players):
    page = await players.open("print")
    await page.get_by_label("Players", exact=True).select_option(label="9")
    await page.get_by_label("Makers").select_option(label="2")
    words = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxy"]
    await paste(page, words[:19])
    await expect(page.get_by_role("alert")).to_contain_text("it has 19 of")
    await expect(button(page, "Use only my words, more than once")).to_have_count(0)
    await paste(page, words)
    await button(page, "Use only my words, more than once").click()
    await expect(page.get_by_text("7 pages. Print them at 100%")).to_be_visible()
    sheets = pages_of((await download(page))[1])
    assert [sheet.title for sheet in sheets].count("Player’s board") == 2
    assert "same packet" in sheets[0].text
    await choose(page, "Game", "Field")
    await page.get_by_label("Fresh boards").select_option(label="1")
    await expect(page.get_by_text("16 words of your list do not fit in this kit.")).to_be_visible()


async def test_the_field_kit_downloads_whole_or_in_parts_and_its_seed_repeats_it(players):
    page = await players.open("print")
    await choose(page, "Game", "Field")
    # Clover's kit stays on show until Field's has come.
    await expect(page.get_by_role("option", name="10. Host key")).to_be_attached()
    await expect(page.get_by_role("img", name="Word cards")).to_be_visible()
    await page.get_by_label("Page", exact=True).select_option(index=9)
    key = page.get_by_role("button", name="Covered, in case you are playing")
    await expect(key).to_be_visible()
    await expect(key.locator("img")).to_have_count(0)
    await key.click()
    await expect(page.get_by_role("img", name="Host key")).to_be_visible()
    await button(page, "Done").click()

    _, whole = await download(page)
    parts = [await download(page, name) for name in ("Players’ sheets only", "Keys only")]
    assert [name for name, _ in parts] == ["wordmeadow-field-players.pdf", "wordmeadow-field-keys.pdf"]
    assert [sheet.text for _, pdf in parts for sheet in pages_of(pdf)] == [s.text for s in pages_of(whole)]

    await page.get_by_text("Print the same kit again", exact=True).click()
    seed = await page.locator(".kit-seed").inner_text()
    await button(page, "Deal again").click()
    await expect(page.locator(".kit-seed")).not_to_have_text(seed)
    assert (await download(page))[1] != whole
    await page.get_by_label("An earlier kit’s seed").fill(seed)
    await expect(page.locator(".kit-seed")).to_have_text(seed)
    assert (await download(page))[1] == whole


async def test_the_preview_opens_at_ones_own_words_and_turns_to_their_glossary(players):
    page = await players.open("print")
    await choose(page, "Game", "Field")
    # More words than the other two boards hold, so that any deal puts some on the first.
    words = [*OWN, *(f"stone{letter}" for letter in "abcdefghijkl")]
    await paste(page, [f"{word} = {word[::-1]}" for word in words])
    await button(page, "Top up from the deck").click()
    await page.get_by_label("Add a glossary").check()
    await expect(page.get_by_role("option", name="4. Glossary")).to_be_attached()
    await expect(page.get_by_role("img", name="Page 2: Word cards")).to_be_visible()
    await button(page, "Next page").click(click_count=2)
    await expect(page.get_by_role("img", name="Page 4: Glossary")).to_be_visible()
    assert "onaclov" in pages_of((await download(page))[1])[3].text


async def test_a_short_list_is_offered_a_top_up_and_loses_only_what_cannot_be_drawn(players):
    page = await players.open("print")
    await choose(page, "Game", "Field")
    await paste(page, OWN)
    await expect(page.get_by_role("alert")).to_contain_text("20 words short for this kit: it has 7 of 27")
    await button(page, "Top up from the deck").click()
    printed = " ".join(sheet.text for sheet in pages_of((await download(page, "Players’ sheets only"))[1]))
    assert all(word in printed for word in OWN)

    await paste(page, ["pulpo", "ardilla", "mariposa", "CO₂", "ሰላም"])
    await expect(page.get_by_text("1 word is left out, because the kit’s fonts lack")).to_be_visible()
    await expect(page.get_by_label("Language of the words").locator("option:checked")).to_have_text("Spanish")
    await button(page, "Top up from the deck").click()
    printed = " ".join(sheet.text for sheet in pages_of((await download(page, "Players’ sheets only"))[1]))
    assert all(word in printed for word in ("CO₂", "limón", "How to play"))
    await expect(page.get_by_text("1 word is left out")).to_be_visible()


async def test_after_a_reload_the_keys_still_match_the_sheets_that_were_printed(players):
    page = await players.open("print")
    await choose(page, "Game", "Field")
    await paste(page, OWN)
    await button(page, "Top up from the deck").click()
    _, before = await download(page)
    await page.reload()
    assert (await download(page))[1] == before
