"""Whole games for every size of group. Those whose screen does not matter play over sockets."""

import re

import pytest
from playwright.async_api import expect

from tests.browser import clover
from tests.browser.looks import assert_in_reach, assert_looks_right
from tests.browser.players import button, from_menu, give_name
from tests.browser.playing import says, use_words
from tests.browser.taps import tap_quickly
from tests.support.table import CLUES, NAMES
from wordmeadow.words.languages import DEFAULT

GO_ON = re.compile("^(Next puzzle|Finish the game)$")


def offer(page, name):
    return page.locator(".offers").get_by_role("button", name=re.compile(f"^{name}"))


def solvers(page):
    return page.get_by_role("list", name="Solvers")


async def catch_up(page):
    """Leave a result that another device has cleared away."""
    await page.locator(".moved-on").get_by_role("button").click()


async def play_until(phase, clients, pages):
    """Play perfectly. A player with a page writes, agrees and goes on there."""
    host = clients[0]
    while (game := (await host.sync())["clover"])["phase"] not in (phase, "over"):
        by_seat = {(await each.sync()).seat: each for each in clients}
        awaited = [by_seat[seat] for seat in game["awaited"]]
        if game["phase"] == "writing":
            for maker in awaited:
                await (clover.write(pages[maker]) if maker in pages else maker.act("write", clues=CLUES))
        elif game["phase"] == "solving":
            await solve(awaited, by_seat.get(game["puzzle"]["maker"]), pages)
        elif not pages:
            await host.act("go_on")
        else:
            await button(pages[host], GO_ON).click()
            for page in (page for client, page in pages.items() if client is not host):
                await catch_up(page)
        await host.until(lambda: host["clover"]["turn"] > game["turn"])


async def solve(solving, maker, pages):
    """A puzzle whose maker has left is guessed at."""
    first = solving[0]
    if maker:
        await clover.lay_over_socket(first, maker)
    while None in (slots := first["draft"]["slots"]):
        await first.act("place", card=min({*range(5)} - {*slots}), slot=slots.index(None), rotation=0)
    arrangement = [[card, first["draft"]["rotations"][card]] for card in slots]
    for solver in solving:
        if solver in pages:
            await button(pages[solver], re.compile("^(I agree|Check the cards)")).click()
        else:
            await solver.act("agree", arrangement=arrangement)


@pytest.mark.parametrize("people", [2, 3, 9, 12])
async def test_c1_c26_everyone_plays_a_whole_game_with_no_setting_to_find(players, people):
    clients = await players.seated(*NAMES[:people])
    pages = {client: await players.page_of(client) for client in (clients[0], clients[-1])}
    host, last = pages.values()
    await button(host, "Start Clover").click()
    await says(last, "You solve every puzzle this game" if people > 6 else "Write your four clues.")
    await play_until("over", clients, pages)
    most = 6 * min(people, 6)
    await says(last, f"You scored {most} points of {most}.")
    records = (await from_menu(last, "History and records")).locator(".records")
    await expect(records).to_contain_text(f"{most} of {most}")
    await expect(records.get_by_text("6 makers")).to_have_count(int(people > 6))


@pytest.mark.parametrize("people", [2, 3, 9, 12])
async def test_a_maker_leaves_in_every_phase_and_the_rest_reach_the_end(players, people):
    *rest, leaver = await players.seated(*NAMES[:people], makers=2)
    host = rest[0]
    own, screen = await players.page_of(leaver), await players.screen(host.room)
    for phase in ("writing", "solving", "reveal", "over"):
        await host.act("configure", first=(await leaver.sync()).seat)
        await host.act("start")
        await says(own, "Write your four clues.")
        await play_until(phase, [*rest, leaver], {})
        await button(await from_menu(own, "Leave the room"), "Leave the room").click()
        await expect(own.get_by_role("heading", name="Join a room")).to_be_visible()
        await play_until("over", rest, {})
        game = host["clover"]
        assert len(host["room"]["lobby"]["players"]) == people - 1
        assert game["ended_early"] == (people == 2 and phase != "over"), phase
        await says(screen, "Ended early" if game["ended_early"] else f"You scored {game['total']} point")
        await own.goto(f"{players.url}#/room/{host.room}")
        await give_name(own, NAMES[people - 1])
        await host.act("close_game")
        await catch_up(own)
        await leaver.enter()
    assert len(host["room"]["all_records"]) == 1


async def test_c26_twelve_see_who_holds_a_card_and_whose_agreement_is_missing(players):
    clients = await clover.deal(players, *NAMES[:12])
    await clover.write_over_sockets(clients[:6])
    ann, bo, *others, kit, lu = clients
    phone, screen = await players.page_of(lu), await players.screen(ann.room)
    await says(screen, "Bo, Cy and 9 others are placing the cards.")
    for client in others[:5]:
        turn = (await client.sync())["clover"]["turn"]
        await client.send({"type": "point", "seat": client.seat, "game": 1, "turn": turn, "card": 0})
    await expect(phone.get_by_role("button", name="Held by Cy, Di, Ed, Flo and Gus.")).to_be_visible()
    await expect(screen.locator(".held .holders")).to_have_attribute("data-more", "+2")

    arrangement = await clover.lay_over_socket(bo, ann)
    for client in others:
        await client.act("agree", arrangement=arrangement)
    await says(screen, "Waiting for Bo, Kit and Lu to agree.")
    for page in (phone, screen):
        await expect(solvers(page).locator(".missing bdi")).to_have_text(["Bo", "Kit", "Lu"])
        await assert_looks_right(page)
    await assert_in_reach(screen, solvers(screen).get_by_role("button"))
    await expect(solvers(phone).get_by_role("button")).to_have_count(0)

    await button(solvers(screen), "Cy agrees").click()
    await says(screen, "Waiting for Bo, Cy and 2 others to agree.")
    await button(phone, re.compile("^I agree")).click()
    for count, name in enumerate(("Bo", "Cy", "Kit"), start=8):
        await button(screen, f"{name} agrees · {count} of 11").click()
    await kit.until(lambda: kit["clover"]["phase"] == "reveal")


async def test_c26_one_phone_goes_round_the_makers_alone(players):
    (ann,) = await players.seated("Ann")
    for name in NAMES[1:9]:
        await ann.act("add_guest", name=name)
    page = await players.page_of(ann)
    await expect(page.get_by_text("Maker", exact=False).filter(has=page.locator("svg"))).to_have_count(6)
    await assert_looks_right(page)
    await button(page, re.compile("^Options")).click()
    await page.get_by_label("Makers").select_option(label="2")
    await button(page, "Done").click()
    await button(page, "Start Clover").click()
    await expect(button(page, re.compile(": (write your clues|look again)$"))).to_have_count(2)


async def test_c27_six_start_with_25_words_and_are_told_that_they_repeat(players):
    ann, *_ = await players.seated(*NAMES[:6])
    await use_words(ann, DEFAULT.decks["deck"][:25])
    page = await players.page_of(ann)
    await button(page, re.compile("Words come up more than once")).click()
    await expect(page.get_by_text("never twice in one puzzle")).to_be_visible()
    await page.keyboard.press("Escape")
    await button(page, "Start Clover").click()
    assert {word for pair in await clover.pairs_on(page) for word in pair} < {*DEFAULT.decks["deck"][:25]}


async def test_two_are_offered_three_ways_to_play_and_a_double_tap_adds_two_computers(players):
    ann, _ = await players.seated("Ann", "Bo", game="field")
    page = await players.page_of(ann)
    await expect(button(page, "Start Field")).to_be_disabled()
    await assert_looks_right(page)
    await tap_quickly(offer(page, "Against computers"), count=2, gap=0.05)
    await expect(offer(page, "Against computers")).to_have_attribute("aria-pressed", "true")
    await expect(button(page, "Start Field")).to_be_enabled()
    assert [seat["team"] for seat in (await ann.sync())["room"]["seats"]] == ["A", "A", "B", "B"]
    await offer(page, "Clover").click()
    await expect(page.get_by_role("heading", name="2 players")).to_be_visible()
    await offer(page, "Field together").click()
    await button(page, "Start Field together").click()
    await ann.until(lambda: ann["together"])


async def test_nine_in_field_are_offered_the_large_board(players):
    ann, *_ = await players.seated(*NAMES[:9], game="field")
    page = await players.page_of(ann)
    await offer(page, "The 5×5 field").click()
    await expect(page.get_by_role("heading", name="9 players")).to_be_visible()
    await button(page, "Start Field").click()
    await expect(page.locator(".field-grid > *")).to_have_count(25)
