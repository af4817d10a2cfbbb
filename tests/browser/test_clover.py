"""Whole games of Clover, in each way of sitting."""

import re

from playwright.async_api import expect

from tests.browser import clover
from tests.browser.players import button, room_of
from tests.browser.playing import announces, confirm, press, says, tab_to
from tests.support.table import CLUES

AGREE = re.compile("^I agree")


async def test_three_phones_play_a_whole_game_through_a_server_restart(players):
    ann = await players.host("Ann")
    pages = {"Ann": ann} | {name: await players.join(room_of(ann), name) for name in ("Bo", "Cy")}
    assert not await ann.evaluate("isSecureContext")
    await button(ann, re.compile("^Start")).click()
    pairs = {name: await clover.write(page) for name, page in pages.items()}

    await says(ann, "puzzle")
    first = re.search(r"Solve (\w+)’s|$", await ann.locator("h1").inner_text())[1] or "Ann"
    order = (list(pages) * 2)[list(pages).index(first) :]

    def table(turn):
        """The maker's pairs and page, and the pages of the solver on their left and of the other."""
        return pairs[order[turn]], *(pages[order[(turn + step) % 3]] for step in range(3))

    answer, maker, left, other = table(0)
    await says(maker, "Keep a straight face")
    await expect(maker.locator("button.card")).to_have_count(0)
    await clover.arrange(left, answer, slots=(0, 1))
    await expect(other.locator(".slot .card")).to_have_count(2)
    players.server.restart()
    await clover.arrange(other, answer, slots=(2, 3))
    await button(other, AGREE).click()
    await says(other, f"Waiting for {order[1]} to agree")
    await expect(left.get_by_role("img", name="agrees")).to_be_visible()
    await button(left, AGREE).click()
    await says(other, "Perfect, first try! 6 points.")
    await expect(other.locator(".meanings li").first).to_have_text(f"{CLUES[0]}{' + '.join(answer[0])}")
    await button(maker, "Next puzzle").click()
    for page in (left, other):
        await button(page, "Catch up").click()

    for turn, last_try, result, onward in (
        (1, (), "4 points", "Next puzzle"),
        (2, (3,), "3 points", "Finish the game"),
    ):
        answer, maker, left, other = table(turn)
        await says(left, f"Solve {order[turn]}’s puzzle")
        await clover.arrange(left, answer, wrong=(3,))
        await button(left, "Final say").click()
        await expect(left.get_by_role("dialog")).to_contain_text(f"{order[(turn + 2) % 3]} hasn’t agreed")
        await button(left, "Check it now").click()
        await says(left, "3 cards are right. One more try!")
        await expect(left.get_by_role("img", name="Right, and locked")).to_have_count(3)
        await clover.arrange(left, answer, wrong=last_try, slots=(3,))
        await expect(left.get_by_role("button", name="Already marked wrong")).to_have_count(len(last_try))
        await confirm(left, "Final say", "Check it now")
        await says(other, result)
        await button(maker, onward).click()
        for page in (left, other):
            await button(page, re.compile("Catch up|See the result")).click()

    for page in pages.values():
        await says(page, "You scored 13 points of 18.")


async def test_one_device_covers_each_makers_cards_and_plays_to_the_end(players):
    [host] = await players.seated("Ann")
    await host.act("add_guest", name="Bo")
    await host.act("configure", first=host.seat)
    await host.act("start")
    page = await players.page_of(host)

    pairs = {}
    for name, onward in (("Ann", "Ann: write your clues"), ("Bo", "Next: Bo")):
        await button(page, onward).click()
        await expect(page.get_by_role("heading", name=f"Pass this to {name}")).to_be_visible()
        await expect(page.locator(".card")).to_have_count(0)
        await button(page, f"I’m {name}").click()
        pairs[name] = await clover.write(page)
        await expect(page.get_by_role("heading", name="All hidden")).to_be_visible()
        await expect(page.locator(".card")).to_have_count(0)
    await button(page, "Back to the table").click()

    for name, onward in (("Ann", "Next puzzle"), ("Bo", "Finish the game")):
        await says(page, f"Solve {name}’s puzzle")
        await says(page, f"{name} only watches")
        await expect(button(page, "My answer")).to_have_count(0)
        await clover.arrange(page, pairs[name])
        await button(page, "Check the cards").click()
        await button(page, onward).click()
    await says(page, "You scored 12 points of 12.")
    await expect(page.get_by_role("rowheader", name="Bo’s puzzle")).to_be_visible()


async def test_b1_a_big_screen_shows_no_secret_and_moves_for_the_players(players):
    clients = ann, bo, cy = await clover.deal(players, "Ann", "Bo", "Cy")
    screen = await players.screen(ann.room)
    await says(screen, "Waiting for Ann, Bo and Cy")
    await expect(screen.locator(".card")).to_have_count(0)
    pairs = await clover.write_over_sockets(clients)

    await screen.get_by_label("Playing for").select_option(label="Cy")
    await clover.arrange(screen, pairs)
    await ann.until(lambda: None not in ann["draft"]["slots"])
    assert ann["draft"]["heard"] == [cy.seat]
    await says(screen, "Bo hasn’t had a say yet")
    await button(screen, "Bo agrees").click()
    await button(screen, "Cy agrees").click()
    await button(screen, "Next puzzle").click()

    for maker, solver, onward in ((bo, cy, "Next puzzle"), (cy, ann, "Finish the game")):
        await says(screen, "puzzle is on the table")
        await solver.act("final_say", arrangement=await clover.lay_over_socket(solver, maker))
        await button(screen, onward).click()
    await says(screen, "You scored 18 points of 18.")


async def test_b1_the_keyboard_alone_plays_a_whole_game(players):
    bo, ann = await clover.deal(players, "Bo", "Ann")
    page = await players.page_of(ann)
    await tab_to(page, clover.clue_inputs(page).first)
    for clue in CLUES:
        await page.keyboard.type(f"{clue}\n")
    await says(page, "Your clues are in")
    pairs = await clover.write_over_sockets([bo])

    await says(page, "Solve Bo’s puzzle")
    for slot, (keyword, _) in enumerate(pairs):
        card = clover.card_with(page, keyword)
        await press(page, card, str(slot + 1) if slot else "Enter")
        if not slot:
            await press(page, button(page, re.compile("Put it in slot 1")))
        await expect(card).to_be_focused()
        for _ in range(await clover.turns_to_face(page, keyword, CLUES[slot])):
            await page.keyboard.press("ArrowRight")
        await announces(page, f"{keyword} faces {CLUES[slot]}")

    await press(page, button(page, "The board in words"))
    await expect(page.get_by_role("dialog")).to_contain_text(f"{CLUES[2]}: {' and '.join(pairs[2])}.")
    await page.keyboard.press("Escape")
    await press(page, button(page, "Check the cards"))
    await announces(page, "Perfect, first try!")
    await bo.act("go_on")
    await press(page, button(page, "Catch up"))
    await bo.act("agree", arrangement=await clover.lay_over_socket(bo, ann))
    await press(page, button(page, "Finish the game"))
    await announces(page, "You scored 12 points of 12.")


async def test_the_judge_speaks_while_a_maker_writes_and_the_clues_survive_a_reload(players):
    ann, _ = await clover.deal(players, "Ann", "Bo")
    page = await players.page_of(ann)
    [[keyword, _], *_] = await clover.pairs_on(page)
    inputs = clover.clue_inputs(page)

    for side, clue in enumerate((keyword, "nostalgai", *CLUES[1:3])):
        await inputs.nth(side).fill(clue)
    await button(page, "Done").click()
    await expect(inputs.first).to_be_focused()
    await expect(inputs.first).to_have_accessible_description(re.compile("is on your clover"))
    await button(page, "Use “nostalgia”").click()
    await ann.until(lambda: "nostalgia" in ann.view.get("note", {}).get("clues", ()))

    await page.reload()
    await expect(inputs.nth(1)).to_have_value("nostalgia")
    await inputs.first.fill("zxqvwk")
    await expect(inputs.first).to_have_accessible_description(re.compile("isn’t in the judge’s dictionary"))
    await button(page, "Done").click()
    await button(page, "Edit my clues").click()
    await expect(inputs.first).to_have_value("zxqvwk")

    # With the keyboard up, a phone has less than half of its height left.
    await inputs.last.focus()
    await page.set_viewport_size({"width": 360, "height": 300})
    await expect(page.locator(".clue-input").last).to_be_in_viewport(ratio=0.99)


async def test_c24_the_table_votes_to_remake_a_puzzle(players):
    clients = ann, bo, _ = await clover.deal(players, "Ann", "Bo", "Cy")
    old = await clover.write_over_sockets(clients)
    maker, solver = await players.page_of(ann), await players.page_of(bo)
    await button(solver, "Remake…").click()
    await solver.get_by_label("A hint slipped out").check()
    await button(solver, "Ask the table").click()
    await expect(maker.get_by_role("heading", name="A hint slipped out, says Bo")).to_be_in_viewport()
    await button(maker, "Remake it").click()
    await says(solver, "Ann is making a new puzzle")
    new = await clover.write(maker)
    await expect(clover.card_with(solver, new[0][0])).to_be_visible()
    await expect(clover.card_with(solver, old[0][0])).to_have_count(0)


async def test_a_computer_offers_an_idea_only_when_asked(players):
    clients = ann, bo = await players.seated("Ann", "Bo")
    await ann.act("add_computer")
    await ann.act("configure", first=ann.seat)
    await ann.act("start")
    await clover.write_over_sockets(clients)
    page = await players.page_of(bo)
    await button(page, re.compile("for an idea")).click()
    await expect(button(page, "Lay it out")).to_be_visible()
    await expect(page.locator(".slot .card")).to_have_count(0)
    await button(page, "Lay it out").click()
    await bo.until(lambda: None not in bo["draft"]["slots"])
    draft = bo["draft"]
    assert [[card, draft["rotations"][card]] for card in draft["slots"]] == draft["idea"]
