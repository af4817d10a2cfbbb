import re

from playwright.async_api import expect

from tests.browser import clover
from tests.browser.looks import assert_fits, assert_in_reach
from tests.browser.players import button

NAME = "<b>{name}</b>$&"
LINE = "<img src=x onerror=alert(1)> {text} &amp; <script>"


async def test_names_and_chat_stay_text(players):
    ann, other = await players.seated("Ann", NAME)
    page = await players.page_of(ann)
    await expect(button(page, NAME)).to_be_visible()
    await other.act("say", text=LINE)
    await expect(page.locator(".glimpse")).to_have_text(f"{NAME}: {LINE}")
    await button(page, "Chat: 1 new message").click()
    log = page.get_by_role("log")
    await expect(log.get_by_text(LINE, exact=True)).to_be_visible()
    await expect(log.get_by_text(f"{NAME} joined.", exact=True)).to_be_visible()
    await expect(log.locator("b, img, script")).to_have_count(0)

    await page.get_by_role("textbox", name="Message").fill(LINE)
    await page.keyboard.press("Enter")
    await other.until(lambda: [line.get("text") for line in other.lines][-2:] == [LINE, LINE])
    await expect(page.get_by_role("textbox", name="Message")).to_have_value("")

    # As when a phone's keyboard comes up.
    await page.set_viewport_size({"width": 360, "height": 400})
    await expect(log.get_by_text(LINE, exact=True).last).to_be_in_viewport()

    await button(page, "Hooray").click()
    assert await other.until(lambda: other.hints) == [
        {"type": "react", "seat": ann.seat, "reaction": "cheer"}
    ]
    await other.send({"type": "react", "seat": other.seat, "reaction": "wow"})
    await expect(page.locator(".reactions")).to_contain_text(NAME)


async def test_f10_a_captain_is_told_why_they_cannot_chat_and_so_is_a_muted_player(players):
    ann, ben, *_ = await players.seated("Ann", "Ben", "Cy", "Dee", game="field")
    host, page = await players.page_of(ann), await players.page_of(ben)
    await button(page, "Chat").click()
    box = page.get_by_role("textbox", name="Message")

    await button(host, re.compile("^Ben")).click()
    await host.get_by_role("switch", name="Muted").check()
    await expect(page.get_by_text("The host has muted you.")).to_be_visible()
    await expect(box).to_be_hidden()
    await host.get_by_role("switch", name="Muted").uncheck()
    await expect(box).to_be_visible()

    await ann.act("configure", chat=False)
    await expect(page.get_by_text("The host has turned chat off.")).to_be_visible()
    await ann.act("start")
    await expect(page.get_by_text("Captains stay silent")).to_be_visible()
    await expect(button(page, "Hooray")).to_be_hidden()


async def test_chat_never_hides_the_board_and_a_reaction_is_one_tap(players):
    (_, bo, cy), _, page = await clover.solving(players, "Ann", "Bo", "Cy", size=(390, 664))
    board = page.locator(".card, .clue")
    await button(page, "Wow").click()
    assert await cy.until(lambda: cy.hints) == [{"type": "react", "seat": bo.seat, "reaction": "wow"}]

    await cy.act("say", text="A long line about the cards. " * 10)
    glimpse = await page.locator(".glimpse").element_handle()
    bottom = await glimpse.evaluate("(line) => line.getBoundingClientRect().bottom")
    assert bottom <= (await page.locator(".clover-frame").bounding_box())["y"]

    await button(page, "Chat: 1 new message").click()
    await assert_in_reach(page, board, page.get_by_role("textbox", name="Message"))
    await page.locator('[data-card="0"]').press("1")
    await cy.until(lambda: cy["draft"]["slots"][0] == 0)
    await page.go_back()
    await expect(page.get_by_role("log")).to_be_hidden()

    # With room to spare it opens by itself, until it is closed.
    await page.set_viewport_size({"width": 1366, "height": 768})
    await assert_in_reach(page, board, page.get_by_role("log"), button(page, re.compile("^I agree")))
    await assert_fits(page, [(1366, 768)])
    await button(page, "Close the chat").click()
    await page.reload()
    await expect(button(page, "Wow")).to_be_visible()
    await expect(page.get_by_role("log")).to_be_hidden()


async def test_an_open_chat_leaves_all_of_the_large_field_in_sight(players):
    ann, _, cy, _ = await players.seated("Ann", "Bo", "Cy", "Di", game="field", board="large")
    await ann.act("start")
    page = await players.page_of(cy)
    await button(page, "Chat").click()
    for width, height in ((390, 664), (740, 360), (1024, 768)):
        await page.set_viewport_size({"width": width, "height": height})
        await assert_in_reach(page, page.locator(".plot"), page.get_by_role("textbox", name="Message"))
