"""Seats that change hands, as the page shows it."""

import re

from playwright.async_api import expect

from tests.browser.players import Players, button, from_menu
from tests.browser.test_hosting import FOUR, seat_sheet
from tests.support.party import Party
from tests.support.server import Server
from tests.support.table import CLUES


async def test_b6_the_chat_and_the_look_back_credit_the_captain_who_left(players):
    party = Party(await players.seated(*FOUR, game="field", board="starter"))
    ann, ben, *_ = party
    await party.act(ben, "say", text="Good luck")
    await party.start()
    await party.turn(1, "neutral")
    await party.turn(1, "neutral", word="idyll")
    wes = await players.client().join(ann.room, "Wes")
    await ann.act("mark_away", player=ben.seat, away=True)
    await ann.act("hand_over", player=ben.seat, to=wes.seat)
    await ann.act("end_game")

    page = await players.page_of(wes)
    await button(page, re.compile("^Chat")).click()
    await expect(page.locator(".chat-line:not(.own)", has_text="Good luck")).to_contain_text("Ben")
    await page.keyboard.press("Escape")
    await button(page, "Look back at the game").click()
    await button(page, "Next").click()
    await expect(page.get_by_text(re.compile(r"Ben.?’s clue"))).to_be_visible()


async def test_a_dialog_says_what_removing_a_computer_captain_will_do(players):
    ann, *_ = await players.seated(*FOUR, game="field")
    await ann.act("add_computer", team="B", captain=True)
    await ann.act("start")
    page = await players.page_of(ann)
    await seat_sheet(page, "Bramble")
    await button(page, "Remove").click()
    await expect(page.get_by_role("dialog")).to_contain_text(re.compile("Ben.? stops guessing"))


async def test_the_host_sees_a_big_screen_in_the_list_and_puts_it_out(players):
    ann, _ = await players.seated("Ann", "Ben")
    page, screen = await players.page_of(ann), await players.screen(ann.room)
    await button(page, re.compile("^Remove .?Big screen")).click()
    await button(page.get_by_role("dialog"), "Remove").click()
    await expect(screen.get_by_role("heading", name="Come on in")).to_be_visible()
    await expect(page.get_by_text("Big screens")).to_be_hidden()


async def test_going_back_withdraws_a_claim_and_a_dead_phone_takes_its_seat_back(browser, tmp_path):
    with Server(tmp_path, "--grace", 1) as server:
        async with Players(browser, server) as players:
            (ann,) = await players.seated("Ann")
            new = await players.open(f"room/{ann.room}")
            await button(new, "I was already playing").click()
            await button(new, re.compile("Ann")).click()
            await ann.until(lambda: ann["room"]["claims"])
            await button(new, "Stop asking").click()
            await ann.until(lambda: not ann["room"]["claims"])

            await ann.close()
            await button(new, "I was already playing").click()
            await button(new, re.compile("Ann")).click()
            await expect(button(new, "Menu")).to_be_visible()
            old = await players.open(f"room/{ann.room}", client=ann)
            await button(old, "Take the seat back").click()
            await expect(button(old, "Menu")).to_be_visible()
            await expect(new.get_by_text("no longer has a seat")).to_be_visible()


async def test_the_tally_counts_those_present_and_the_button_checks_once_all_of_them_agree(players):
    party = Party(await players.seated(*FOUR, "Eve"))
    ann, ben, cy, dee, eve = party
    await party.act(ann, "configure", first=ann.seat)
    await party.start()
    await party.write()
    for slot in range(4):
        await party.act(ben, "place", card=slot, slot=slot, rotation=0)
    for solver in (ben, cy, dee):
        await party.act(solver, "agree", arrangement=[[slot, 0] for slot in range(4)])
    page = await players.page_of(cy)
    await ann.act("mark_away", player=ben.seat, away=True)
    await expect(button(page, re.compile("I agree.*2.* of .*3"))).to_be_visible()
    await ann.act("mark_away", player=eve.seat, away=True)
    await button(page, "Check the cards").click()
    await ann.until(lambda: ann["clover"]["puzzle"]["attempts"])


async def test_the_table_is_told_before_a_vote_that_a_leavers_puzzle_cannot_be_remade(players):
    party = Party(await players.seated("Ann", "Ben", "Cy"))
    ann, ben, cy = party
    await party.act(ann, "configure", first=cy.seat)
    await party.start()
    await party.write()
    await cy.act("remove", player=cy.seat)
    page = await players.page_of(ben)
    await button(page, "Remake…").click()
    await expect(page.get_by_role("dialog")).to_contain_text("this puzzle is set aside")
    await button(page, "Ask the table").click()
    await expect(page.get_by_role("heading", name=re.compile("cannot be remade"))).to_be_visible()


async def test_a_game_that_the_host_ends_says_so_and_shows_the_clues_that_were_written(players):
    ann, ben = await players.seated("Ann", "Ben")
    await ann.act("start")
    await ben.act("write", clues=CLUES)
    page = await players.page_of(ann)
    await button(await from_menu(page, "End the game"), "End the game").click()
    await expect(page.get_by_role("heading", name="Ended early")).to_be_visible()
    await button(page, "Look back at the game").click()
    await expect(page.get_by_role("dialog")).to_contain_text(CLUES[0])
    await expect(page.get_by_role("dialog")).to_contain_text("before this puzzle was played out")


async def test_the_host_is_told_who_would_sit_out_before_playing_again(players):
    ann, _, cy = await players.seated("Ann", "Bo", "Cy")
    await ann.act("start")
    await ann.act("mark_away", player=cy.seat, away=True)
    await ann.act("end_game")
    page = await players.page_of(ann)
    await expect(button(page, "Play again")).to_be_visible()
    await expect(page.get_by_role("main")).to_contain_text(re.compile("Cy .*sit"))
