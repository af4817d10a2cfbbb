"""On a small phone a whole turn is in sight, and its words can be read."""

import pytest
from playwright.async_api import expect

from tests.browser import clover
from tests.browser.looks import assert_fits, assert_in_reach, settle
from tests.browser.players import button
from tests.browser.playing import says, use_words
from tests.support.table import CLUES

SMALL, SMALLEST = (390, 664), (375, 553)
# Ten letters each, and among the widest such words.
_WIDE = """
watermelon strawberry lighthouse basketball toothbrush microscope helicopter chimpanzee motorcycle
skateboard trampoline woodpecker commandant homecoming HOMEWARDLY Wochenende campground moonwalker
playground wheelchair windowpane dishwasher sunglasses mammograms weathermen snowmobile workwomens
hammerhead meadowlark wunderkind Schwammerl gamekeeper housewomen mushroomed powerhouse woodworker
commonweal groundwork pawnbroker summerwood honeymoons newspapers WATERMARKS warmongers bandwagons
backhanded moonbeamed wheelhouse roundabout hammerlock homemakers matchmaker pomeranian summertime
somersault underwater waterwheel whomsoever windjammer wonderment handsomely memorandum monumental
Wassermann
"""
WIDE = _WIDE.split()

_WORDS = """(boxes) => boxes.map(({ firstElementChild: text }) => {
  const style = getComputedStyle(text);
  const after = (line) => getComputedStyle(line, "::after").content.replace(/none|"/g, "");
  return {
    text: text.textContent,
    pixels: parseFloat(style.fontSize),
    lines: [...text.children].map((line) => line.textContent + after(line)),
    upright: style.writingMode === "vertical-rl" && style.textOrientation === "upright" &&
      getComputedStyle(text.parentElement).transform === "none",
  };
})"""


async def words_on(page, cards=".card, .plot"):
    await settle(page)
    return await page.locator(cards).locator(".word").evaluate_all(_WORDS)


async def assert_playable(page, *controls):
    """The status, every card and these controls show at once, and no card's word is under 12 px."""
    await assert_in_reach(page, page.locator(".status"), page.locator(".card, .clue, .plot"), *controls)
    words = await words_on(page)
    assert len(words) >= 9
    assert [word for word in words if word["pixels"] < 12] == []


@pytest.mark.parametrize("decoys", [1, 4])
async def test_every_turn_of_clover_fits_a_small_phone_with_words_of_ten_letters(players, decoys):
    ann, bo = await players.seated("Ann", "Bo", decoys=decoys, judge="off")
    await use_words(ann, WIDE)
    await ann.act("configure", first=bo.seat)
    await ann.act("start")
    page = await players.page_of(ann, size=SMALL)
    await expect(clover.clue_inputs(page)).to_have_count(4)
    await assert_playable(page, clover.clue_inputs(page), button(page, "Done"))

    await bo.sync()
    await clover.write_over_sockets([bo, ann])
    await says(page, "Solve")
    check, reactions = button(page, "Check the cards"), page.locator(".reaction-buttons button")
    await assert_playable(page, check, reactions)
    await assert_fits(page, [SMALL])

    arrangement = await clover.lay_over_socket(ann, bo, right=2)
    await expect(check).to_be_enabled()
    await page.set_viewport_size({"width": SMALLEST[0], "height": SMALLEST[1]})
    await assert_in_reach(page, page.locator(".card"), check)
    await page.set_viewport_size({"width": SMALL[0], "height": SMALL[1]})

    await ann.act("final_say", arrangement=arrangement)
    await says(page, "One more try")
    await assert_playable(page, check)
    await ann.act("final_say", arrangement=await clover.lay_over_socket(ann, bo))
    await says(page, "4 cards right")
    await assert_playable(page, page.locator(".meanings li"), button(page, "Next puzzle"))


@pytest.mark.parametrize("board", ["fresh", "large"])
async def test_every_turn_of_field_fits_a_small_phone_with_words_of_ten_letters(players, board):
    ann, bo, cy, di = await players.seated("Ann", "Bo", "Cy", "Di", game="field", board=board, judge="off")
    await use_words(ann, WIDE)
    await ann.act("start")
    captain, guesser, rival = (ann, cy, bo) if ann["field"]["turns"][0]["team"] == "A" else (bo, di, ann)
    page = await players.page_of(captain, size=SMALL)
    await says(page, "a clue")
    await assert_playable(
        page, page.get_by_role("textbox"), page.get_by_role("radio"), button(page, "Give clue")
    )

    await captain.act("give_clue", word=CLUES[0], number=2)
    page = await players.page_of(guesser, size=SMALL)
    await page.locator(".plot").first.click()
    await assert_playable(
        page, page.locator(".clue-banner, .race"), page.get_by_role("button", name="Reveal “")
    )

    await rival.sync()
    await rival.act("challenge")
    await says(page, "challenged")
    await assert_playable(page, button(page, "Strike it out"), button(page, "Let it stand"))


async def test_a_captain_who_borrows_the_phone_has_the_large_field_in_sight_too(players):
    [host] = await players.seated("Ann", game="field", board="large")
    for name in ("Bo", "Cy", "Di"):
        await host.act("add_guest", name=name)
    await use_words(host, WIDE)
    await host.act("start")
    page = await players.page_of(host, size=SMALL)
    await page.get_by_role("button", name="give your clue").click()
    await page.get_by_role("button", name="I’m ").click()
    await says(page, "Hold the button")
    await assert_playable(
        page, button(page, "Hold to see the key"), page.get_by_role("radio"), button(page, "Give clue")
    )


async def test_six_who_share_a_phone_can_all_agree_without_scrolling(players):
    [host] = await players.seated("Ann")
    for name in ("Bo", "Charlotte", "Dimitri", "Edward", "Florence"):
        await host.act("add_guest", name=name)
    await use_words(host, [*WIDE, *(word[::-1].lower() for word in WIDE)])
    await host.act("configure", judge="off", first=host.seat)
    await host.act("start")
    for seat in host["you"]["seats"]:
        await host.act("write", seat=seat, clues=CLUES)
    page = await players.page_of(host, size=SMALL)
    await says(page, "Solve")
    await assert_playable(page, page.get_by_role("button", name="agrees"), button(page, "Final say"))


async def test_phrases_wrap_before_they_shrink_and_long_words_break_with_a_hyphen(players):
    ann, *_ = await players.seated("Ann", "Bo", "Cy", "Di", game="field")
    fillers = ["cat", "dog", "owl", "sun", "sea"]
    await use_words(
        ann, ["washing machine", "merry-go-round", "Donaudampfschifffahrt", "سيارةإسعافكبيرةجدا", *fillers]
    )
    await ann.act("start")
    page = await players.page_of(ann, size=SMALL)
    await expect(page.locator(".plot")).to_have_count(9)
    words = {word["text"]: word for word in await words_on(page)}

    assert words["washing machine"]["lines"] == ["washing ", "machine"]
    assert words["merry-go-round"]["lines"] == ["merry-", "go-round"]
    assert words["washing machine"]["pixels"] == pytest.approx(words["cat"]["pixels"], abs=0.01)
    assert words["Donaudampfschifffahrt"]["lines"] == ["Donaudampf-", "schifffahrt"]
    assert words["Donaudampfschifffahrt"]["pixels"] >= 12
    assert words["سيارةإسعافكبيرةجدا"]["lines"] == []


async def test_chinese_and_japanese_stand_upright_on_the_sides_of_a_card(players):
    ann, bo = await players.seated("Ann", "Bo")
    await use_words(
        ann, [first + second for first in "山川花火月星あカ" for second in "道色雨風猫"], language="ja"
    )
    await ann.act("start")
    page = await players.page_of(bo, size=SMALL)
    await expect(page.locator(".card")).to_have_count(4)
    assert [word["upright"] for word in await words_on(page, ".edge.edge-1, .edge.edge-3")] == [True] * 8
    assert [word["upright"] for word in await words_on(page, ".edge.edge-0, .edge.edge-2")] == [False] * 8
    await expect(page.locator('.card .word[lang="ja"]')).to_have_count(16)


async def test_words_fit_again_when_the_font_comes_late_and_as_in_safari_no_event_says_so(players):
    ann, *_ = await players.seated("Ann", "Bo", "Cy", "Di", game="field", board="large")
    await use_words(ann, WIDE)
    await ann.act("start")
    page = await players.page_of(ann, size=SMALL)
    await expect(page.locator(".plot")).to_have_count(25)
    punctual = await words_on(page)

    held = []
    await page.add_init_script("document.fonts.addEventListener = () => {}")
    await page.route("**/*.woff2*", lambda route: held.append(route))
    await page.reload(wait_until="commit")
    await expect(page.locator(".plot")).to_have_count(25)
    await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert await page.locator(".plot .word").evaluate_all(_WORDS) != punctual
    for route in held:
        await route.continue_()
    assert await words_on(page) == punctual
