"""Which language a device shows, changing it, and what must not change with it."""

import json
import re
from dataclasses import replace

from playwright.async_api import expect

from tests.browser.clover import clue_inputs, deal, write_over_sockets
from tests.browser.languages.reader import Reader
from tests.browser.playing import centre
from wordmeadow.text import catalogue_for

_VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = ["en-GB", "de-DE", "fr-FR"].map((lang) => ({ lang, localService: true }));
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices, cancel() {}, speak: ({ text, voice }) => spoken.push([text, voice.lang]),
} });
"""


async def reader_of(players, client, code):
    return await Reader.open(players, code, f"room/{client.room}", client=client)


async def pick(reader, code):
    text = catalogue_for(code)
    await reader.front.get_by_role("button", name=text.name).click()
    await expect(reader.page.locator("html")).to_have_attribute("lang", text.locale)
    await expect(reader.page.locator("html")).to_have_attribute("dir", text.direction)
    reader.text = text


async def catalogues_loaded(page):
    names = await page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return {found[1] for name in names if (found := re.search(r"/text/(\w+)/", name))}


async def test_a_page_follows_its_browser_until_a_language_is_picked_and_loads_only_that(players):
    [ann] = await players.seated("Ann")
    me = Reader(await players.open(f"room/{ann.room}", locale="pt-PT"), "pt")
    await me.page.get_by_label(me.text.say("page.your_name")).fill("Inês")
    assert await catalogues_loaded(me.page) == {"pt"}

    await me.press("page.language")
    await pick(me, "ja")
    await expect(me.page.get_by_label(me.text.say("page.your_name"))).to_have_value("Inês")
    await expect(me.page).to_have_title(re.compile(me.pattern("door.title")))
    await me.page.reload()
    await expect(me.button("door.join")).to_be_visible()
    assert await catalogues_loaded(me.page) == {"ja"}

    await me.press("page.language")
    await me.press("page.language_automatic")
    await expect(me.page.locator("html")).to_have_attribute("lang", "pt-BR")
    await me.page.reload()
    await expect(Reader(me.page, "pt").button("door.join")).to_be_visible()


async def test_a_change_of_language_in_mid_game_loses_nothing_even_if_it_fails(players):
    ann, _ = await deal(players, "Ann", "Ben", language="de")
    me = await reader_of(players, ann, "de")
    await clue_inputs(me.page).first.fill("Halbes")
    await me.page.evaluate("window.samePage = true")
    await me.from_menu("language")
    await me.page.route("**/text/ar/later.json", lambda route: route.abort(), times=1)
    await me.front.get_by_role("button", name="العربية").click()
    await expect(me.front.get_by_role("alert")).to_have_text(me.text.say("page.unreachable"))
    await me.says("clover.write")
    players.errors.clear()

    await pick(me, "ar")
    await me.says("clover.write")
    await expect(clue_inputs(me.page).first).to_have_value("Halbes")
    assert await me.page.evaluate("window.samePage")
    for words in (".card .word", ".keyword", ".clue-form input"):
        await expect(me.page.locator(words).first).to_have_attribute("lang", "de")


async def test_after_changes_of_language_each_label_still_leads_to_its_own_control(players):
    ann, _ = await deal(players, "Ann", "Ben")
    me = await reader_of(players, ann, "en")
    for code in ("ar", "de"):
        await me.from_menu("language")
        await pick(me, code)
    await me.from_menu("preferences")
    await expect(me.front.get_by_role("switch").first).to_be_visible()
    ids = await me.page.evaluate("[...document.querySelectorAll('[id]')].map(({ id }) => id)")
    assert sorted(ids) == sorted(set(ids))
    await me.front.get_by_text(me.text.say("page.largeType"), exact=True).click()
    await expect(me.page.locator("html")).to_have_attribute("data-type", "large")


async def test_one_table_mixes_languages_and_everyone_sees_clovers_board_the_same_way_round(players):
    ann, ben, cy = clients = await deal(players, "Ann", "Ben", "Cy", language="de")
    await write_over_sockets(clients)
    german, arabic = await reader_of(players, ben, "de"), await reader_of(players, cy, "ar")
    for reader in (german, arabic):
        await reader.says("clover.solve", maker="Ann")

    card = arabic.page.locator("[data-card='0']")
    await card.press("2")
    await ann.until(lambda: ann["draft"]["slots"][1] == 0)
    turns = ann["draft"]["rotations"][0]
    await card.press("ArrowRight")
    await ann.until(lambda: ann["draft"]["rotations"][0] == (turns + 1) % 4)
    await expect(german.page.locator("[data-card='0']")).to_have_attribute("data-turns", str((turns + 1) % 4))

    async def where(reader):
        middle, _ = await centre(reader.page.locator(".clover-board"))
        parts = await reader.page.locator(".clue, .slot, .slot .edge, .tray .card").all()
        return [round(((await centre(part))[0] - middle) / middle, 1) for part in parts]

    for one, other in zip(await where(german), await where(arabic), strict=True):
        assert abs(one - other) < 0.21


async def test_the_field_counts_from_the_left_in_arabic_and_the_arrow_keys_follow(players):
    ann, _, cy, _ = await players.seated("Ann", "Ben", "Cy", "Di", game="field", board="starter")
    await ann.act("start")
    await ann.act("give_clue", word="whimsy", number=1)
    me = await reader_of(players, cy, "ar")
    cards = me.page.locator("button.plot")
    await cards.first.press("ArrowRight")
    await expect(cards.nth(1)).to_be_focused()
    assert await centre(cards.first) < await centre(cards.nth(1))
    menu, logo = await centre(me.button("menu.title")), await centre(me.page.locator(".brand"))
    assert menu < logo


async def test_the_enter_that_confirms_a_japanese_conversion_sends_nothing(players):
    ann, *_ = await players.seated("Ann", "Ben", "Cy", "Di", game="field", board="starter", judge="off")
    await ann.act("start")
    me = await reader_of(players, ann, "ja")
    await me.page.get_by_role("radio", name="1", exact=True).check()
    await me.page.locator(".clue-input input").focus()
    chromium = await me.page.context.new_cdp_session(me.page)
    enter = {"type": "keyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    await chromium.send(
        "Input.imeSetComposition", {"text": "くだもの", "selectionStart": 4, "selectionEnd": 4}
    )
    await chromium.send("Input.dispatchKeyEvent", enter)
    await chromium.send("Input.insertText", {"text": "果"})
    # Safari ends the composition first, and then sends its Enter.
    await chromium.send("Input.dispatchKeyEvent", enter | {"text": "\r"})
    await chromium.send("Input.insertText", {"text": "物"})
    await me.page.keyboard.press("Enter")
    await ann.until(lambda: ann["field"]["phase"] == "guessing")
    assert ann["field"]["turns"][0]["clue"]["word"] == "果物"


async def test_a_code_in_full_width_letters_and_a_french_keyboards_number_keys_are_understood(players):
    ann, ben = clients = await deal(players, "Ann", "Ben")
    await write_over_sockets(clients)
    me = await Reader.open(players, "ja", client=ben)
    wide = "".join(chr(ord(letter) + ord("Ａ") - ord("A")) for letter in ann["room"]["code"].lower())
    await me.page.get_by_label(me.text.say("home.code")).fill(wide)
    await me.page.keyboard.press("Enter")
    await me.says("clover.solve", maker="Ann")
    await me.page.locator("[data-card='0']").focus()
    chromium = await me.page.context.new_cdp_session(me.page)
    await chromium.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "é", "code": "Digit2"})
    await ann.until(lambda: ann["draft"]["slots"][1] == 0)


async def test_a_calendars_week_begins_on_its_locales_first_day(players):
    for code, first in (("de", "M"), ("ja", "日"), ("ar", "س")):
        me = await Reader.open(players, code, "dailies")
        await expect(me.page.locator(".daily-calendar b").first).to_have_text(first)


async def test_a_board_is_read_aloud_with_one_voice_for_the_sentences_and_one_for_the_words(players):
    ann, _, cy, _ = await players.seated("Ann", "Ben", "Cy", "Di", game="field", board="fresh", language="de")
    await ann.act("start")
    me = await reader_of(players, cy, "fr")
    await me.shows(".plot")
    await me.page.evaluate(f"() => {{ {_VOICES} }}")
    await me.press("play.text_form")
    await me.press("play.read_aloud")
    spoken = await me.page.evaluate("spoken")
    assert [text for text, voice in spoken if voice == "de-DE"] == ann["field"]["words"]
    assert {voice for _, voice in spoken} == {"de-DE", "fr-FR"}


async def test_the_page_words_plurals_lists_and_numbers_as_the_server_does(players):
    forms = {each: f"{each} {{count}}" for each in ("zero", "one", "two", "few", "many", "other")}
    sentence = {"by": "names", "=1": "{names:or}", "other": forms | {"=7": "{names} {language}"}}
    cases = [
        {"names_lines": "1\n2", "count": count, "language_code": "fr"}
        for count in (0, 1, 2, 3, 7, 11, 22, 12_000)
    ]
    for code in ("pl", "ar"):
        text = replace(catalogue_for(code))
        text.sentences["test"] = sentence
        page = (await Reader.open(players, code)).page
        await page.route("**/later.json", lambda route: route.fulfill(body=json.dumps({"test": sentence})))
        said = await page.evaluate(
            """async (cases) => {
              const { loadText, t } = await wordmeadowModules.load("lib/text.js");
              await loadText("later");
              return cases.map((details) => t("test", details).replace(/[\\u2068\\u2069]/g, ""));
            }""",
            cases,
        )
        assert said == [text.say("test", **details) for details in cases]
        assert len({each.split()[0] for each in said}) >= 4
