"""How the Clover board answers to hands."""

import math
from itertools import chain

import pytest
from playwright.async_api import expect

from tests.browser import clover
from tests.browser.players import button
from tests.browser.playing import announces, centre, says, touch
from tests.support.table import CLUES


@pytest.mark.parametrize("first_facing", range(4))
async def test_c16_a_card_placed_right_is_marked_right_at_every_rotation_of_the_board(players, first_facing):
    """Each card is placed with the board turned once more, so every slot meets every rotation."""
    (maker, _), pairs, page = await clover.solving(players, "Ann", "Bo")
    for _ in range(first_facing):
        await button(page, "Turn the whole board").click()
    assert (await maker.sync())["draft"]["changes"] == 0
    for slot in range(4):
        await clover.place(page, pairs, slot)
        await button(page, "Turn the whole board").click()

    # On the screen itself, each clue lies nearer to its two keywords than to any other.
    spots = {word: await centre(page.get_by_text(word, exact=True)) for word in (*CLUES, *chain(*pairs))}
    for clue, pair in zip(CLUES, pairs, strict=True):
        nearest = sorted(
            spots.keys() - CLUES, key=lambda word, clue=clue: math.dist(spots[word], spots[clue])
        )
        assert set(nearest[:2]) == set(pair)
    await button(page, "Check the cards").click()
    await says(page, "Perfect")


async def test_a_tap_is_never_taken_for_a_drag(players):
    (maker, solver), _, page = await clover.solving(players, "Ann", "Bo")
    await solver.act("place", card=0, slot=0, rotation=0)
    card = page.locator('.slot [data-card="0"]')
    await expect(card).to_be_visible()
    x, y = await centre(card)

    await touch(page, [(x, y)], seconds=0.05)
    await expect(card).to_contain_class("selected")
    for turns, (stray, seconds) in enumerate(((8, 0.05), (8, 1.5), (20, 0.1)), start=1):
        await touch(page, [(x, y), (x + stray / 2, y), (x + stray, y)], seconds=seconds)
        await maker.until(lambda turns=turns: maker["draft"]["changes"] > turns)
        assert (maker["draft"]["slots"][0], maker["draft"]["rotations"][0]) == (0, turns)


async def test_a_finger_or_a_mouse_drags_cards_on_across_and_off_without_turning_them(players):
    (maker, _), _, page = await clover.solving(players, "Ann", "Bo", reduced_motion="no-preference")
    cards = [page.locator(f'[data-card="{card}"]') for card in range(2)]
    slots = page.locator(".slot")

    start, end = await centre(cards[0]), await centre(slots.nth(3))
    await touch(page, [start, (start[0], start[1] - 30), end], seconds=0.9)
    await maker.until(lambda: maker["draft"]["slots"] == [None, None, None, 0])
    for card, target, expected in (
        (1, slots.nth(1), [None, 1, None, 0]),
        (1, slots.nth(3), [None, 0, None, 1]),
        (0, page.locator(".home").first, [None, None, None, 1]),
    ):
        await cards[card].drag_to(target, steps=3)
        await maker.until(lambda expected=expected: maker["draft"]["slots"] == expected)
    assert set(maker["draft"]["rotations"]) == {0}


async def test_solvers_see_and_hear_each_others_hands(players):
    (_, _, cy), _, page = await clover.solving(players, "Ann", "Bo", "Cy")
    moment = {"game": cy["room"]["game"], "turn": (await cy.sync())["clover"]["turn"]}
    await cy.send({"type": "point", "seat": cy.seat, "card": 2, **moment})
    await expect(page.get_by_role("button", name="Held by Cy")).to_have_attribute("data-card", "2")
    await page.locator('[data-card="4"]').tap()
    await cy.until(lambda: any(hint["card"] == 4 for hint in cy.hints))
    await cy.act("place", card=2, slot=1, rotation=0)
    await announces(page, "Cy moved a card. Slot 2")


async def test_a_drag_is_called_off_when_someone_else_moves_the_card(players):
    (_, bo, cy), _, page = await clover.solving(players, "Ann", "Bo", "Cy")
    await page.locator('[data-card="0"]').hover()
    await page.mouse.down()
    await page.mouse.move(*await centre(page.locator(".slot").first), steps=3)
    await cy.act("place", card=0, slot=2, rotation=0)
    await expect(page.locator('.slot [data-card="0"]')).to_be_visible()
    await page.mouse.up()
    await page.locator('[data-card="1"]').press("2")
    await bo.until(lambda: bo["draft"]["slots"][1] == 1)
    assert bo["draft"]["slots"] == [None, 1, 0, None]
