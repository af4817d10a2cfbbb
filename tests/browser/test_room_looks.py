"""Every screen and sheet around the games, with names of twenty wide letters."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.looks import assert_accessible, assert_fits, assert_in_sight, assert_looks_right
from tests.browser.players import button, from_menu

NAMES = [f"{'W' * 10}{'m' * 9}{last}" for last in "abcdefg"]


async def check_sheet(page):
    await expect(page.get_by_role("dialog")).to_be_visible()
    await assert_looks_right(page)
    await button(page, "Close").click()


async def test_the_home_page_and_the_door(players):
    ann, *_ = await players.seated(*NAMES[:3])
    page = await players.open(client=ann)
    await expect(page.get_by_role("heading", name="Your rooms")).to_be_visible()
    await button(page, "Join").click()
    await assert_looks_right(page)
    await button(page, "Display and sound").click()
    await check_sheet(page)

    page = await players.open(f"room/{ann.room}")
    await expect(page.get_by_label("Your name")).to_be_focused()
    await assert_looks_right(page)
    await assert_in_sight(button(page, "I was already playing"), (320, 568))
    await button(page, "I was already playing").click()
    await button(page, NAMES[1]).click()
    await expect(page.get_by_text("Waiting for another player")).to_be_visible()
    await assert_looks_right(page)
    await page.goto(f"{players.url}#/nowhere")
    await assert_looks_right(page)


async def test_the_lobby_on_a_phone_and_a_big_screen(players):
    ann, ben, *_ = await players.seated(*NAMES[:6])
    await ann.act("add_guest", name=NAMES[6], lender=ben.seat)
    page, screen = await players.page_of(ann), await players.screen(ann.room)
    await assert_looks_right(page)
    await assert_fits(screen, [(320, 568), (1024, 768), (1920, 1080), (3840, 2160)])
    await ann.act("configure", game="field", locked=True)
    await ann.act("add_computer")
    await expect(button(page, "Start Field")).to_be_visible()
    await assert_looks_right(page)
    await assert_looks_right(screen)
    await page.evaluate("document.documentElement.dataset.type = 'large'")
    await assert_fits(page, [(320, 568), (740, 360), (900, 700)])


async def test_the_sheets(players):
    ann, ben = await players.seated(*NAMES[:2])
    await ben.act("say", text="W" * 300)
    page = await players.page_of(ann)
    for opener in ("Menu", "Send a link", "Options", "Player with no phone", NAMES[1]):
        await button(page, re.compile(f"^{opener}")).click()
        await check_sheet(page)

    await button(page, "Chat").click()
    await assert_looks_right(page)
    await button(page, "Close the chat").click()

    await button(page, re.compile("^Words")).click()
    await button(page, "Use your own words").click()
    await page.get_by_label("Paste or type").fill(f"word,meaning\n{'W' * 40},a\nمرحبا,b\n苹果,c\n苹果,d")
    await assert_looks_right(page)
    await button(page, "Preview").click()
    await expect(button(page, "Use these words")).to_be_in_viewport()
    await assert_looks_right(page)
    await button(page, "Use these words").click()
    await button(page, re.compile("^Words")).click()
    await check_sheet(page)


async def test_the_header_and_banners_in_a_game(players):
    ann, ben = await players.seated(*NAMES[:2], timer=600)
    await ann.act("start")
    await players.client().join(ann.room, NAMES[2])
    await ann.act("mark_away", player=ben.seat, away=True)
    await (await players.client().enter(ann.room)).act("claim_seat", player=ben.seat)
    page = await players.page_of(ann)
    await expect(page.get_by_role("textbox").first).to_be_visible()
    await assert_looks_right(page)
    await button(page, "Go on without them").click()
    await check_sheet(page)
    await from_menu(page, "End the game")
    await check_sheet(page)


@pytest.mark.parametrize(
    ("check", "style", "fault"),
    [
        (assert_fits, "width: 500px; text-align: end", "leaves the window"),
        (assert_fits, "position: relative; top: 2.2em", "overlaps"),
        (assert_accessible, "color: #ccc", "color-contrast"),
    ],
)
async def test_the_checks_find_a_planted_fault(players, check, style, fault):
    page = await players.open("nowhere")
    await page.get_by_role("heading").evaluate("(title, style) => (title.style.cssText = style)", style)
    with pytest.raises(AssertionError, match=fault):
        await check(page)
