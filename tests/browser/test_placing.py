"""A Clover card goes where its word is sent, already turned: two taps, or two presses, for each card."""

import re

from playwright.async_api import expect

from tests.browser import clover
from tests.browser.players import button
from tests.browser.playing import announces, centre, says, tab_to, touch
from tests.browser.taps import settled
from tests.support.table import CLUES


def clue(page, side):
    return page.locator(".clue").filter(has_text=CLUES[side])


async def checks_out(page):
    await button(page, "Check the cards").click()
    await says(page, "Perfect")


async def test_a_known_solution_takes_eight_taps_on_words_and_clues_however_the_board_faces(players):
    _, pairs, page = await clover.solving(players, "Ann", "Bo")
    await button(page, "Turn the whole board").click()
    await settled(page)

    async def tap_near(target, slot=None):
        """A bare tap on the glass: on a thing, or a little to the side of it on which a slot lies."""
        x, y = await centre(target)
        if slot is not None:
            to_x, to_y = await centre(page.locator(f'[data-drop="{slot}"]'))
            x, y = x + (to_x - x) / 10, y + (to_y - y) / 10
        await page.touchscreen.tap(x, y)

    # Either word of a card will do, and so will the clue or the edge beside it.
    await tap_near(clover.keyword_on(page, pairs[0][0]))
    await tap_near(clue(page, 0), slot=0)
    await tap_near(clover.keyword_on(page, pairs[1][1]))
    await tap_near(clue(page, 1), slot=2)
    await tap_near(clover.keyword_on(page, pairs[3][0]))
    await tap_near(button(page, re.compile(f"by {CLUES[3]}, in slot 4")))
    # The nearer slot is taken, so the card goes to the free one.
    await tap_near(clover.keyword_on(page, pairs[0][1]))
    await tap_near(clue(page, 0), slot=0)
    await checks_out(page)


async def test_a_screen_reader_takes_eight_presses_and_a_keyboard_goes_the_same_way(players):
    (maker, _), pairs, page = await clover.solving(players, "Ann", "Bo")
    places = page.get_by_role("button", name=re.compile("^Put .* in slot"))
    for slot, (keyword, _) in enumerate(pairs):
        await button(page, f"Pick up {keyword}").dispatch_event("click")
        await expect(places.first).to_be_focused()
        await button(page, re.compile(f"^Put {keyword} by {CLUES[slot]}, in slot {slot + 1}")).dispatch_event(
            "click"
        )
        await announces(page, f"{keyword} faces {CLUES[slot]}")
        await expect(clover.card_with(page, keyword)).to_be_focused()

    keyword = pairs[1][0]
    card = clover.card_with(page, keyword)
    await tab_to(page, card)
    await page.keyboard.press("0")
    await maker.until(lambda: maker["draft"]["slots"][1] is None)
    for _ in range(1 + await clover.edge_of(page, ".edge", keyword)):
        await page.keyboard.press("ArrowDown")
    await expect(page.locator(".edge.picked")).to_have_text(keyword)
    for key in ("Enter", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"):
        await page.keyboard.press(key)
    await expect(card).to_be_focused()
    await checks_out(page)


async def test_c18_a_word_is_offered_no_place_beside_a_locked_card(players):
    (maker, solver), pairs, page = await clover.solving(players, "Ann", "Bo")
    await solver.act("final_say", arrangement=await clover.lay_over_socket(solver, maker, right=3))
    await says(page, "One more try")
    await clover.keyword_on(page, pairs[2][1]).tap()
    await expect(page.locator(".landing")).to_have_count(2)
    await clue(page, 0).tap()
    await announces(page, "Both cards beside that clue are locked.")
    await clue(page, 2).tap()
    await button(page, "Check the cards").click()
    await says(page, "4 cards right")


async def test_a_swipe_scrolls_the_page_and_a_finger_that_rests_first_drags(players):
    (maker, *_), _, page = await clover.solving(players, "Ann", "Bo", "Cy", size=(375, 553))
    card = page.locator('[data-card="1"]')

    async def to_first_slot():
        (x, y), (to_x, to_y) = await centre(card), await centre(page.locator(".slot").first)
        return [(x + (to_x - x) * step / 8, y + (to_y - y) * step / 8) for step in range(9)]

    await touch(page, await to_first_slot(), seconds=0.3)
    await page.wait_for_function("() => scrollY > 20")
    assert (await maker.sync())["draft"]["changes"] == 0

    await page.reload()
    await says(page, "Solve")
    await page.evaluate("scrollTo(0, 0)")
    await touch(page, await to_first_slot(), seconds=1.8)
    await maker.until(lambda: maker["draft"]["slots"][0] == 1)
    assert await page.evaluate("scrollY") == 0
