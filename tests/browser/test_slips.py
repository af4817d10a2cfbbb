"""No single slip of the hand decides anything, and quick deliberate play is not held up."""

import re
import time

from playwright.async_api import expect

from tests.browser import clover
from tests.browser.looks import assert_looks_right
from tests.browser.players import button, from_menu
from tests.browser.playing import confirm, press, says
from tests.browser.taps import settled, spot_of, tap_quickly, taps
from tests.browser.test_companion import check, seat
from tests.browser.test_field import NAMES, card, deal

# Safari's order of events: the composition has ended by the time that its Enter arrives.
SAFARI_ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}


def number(page, value):
    return page.get_by_role("radio", name=str(value), exact=True)


async def solve(solver, maker):
    await solver.act("final_say", arrangement=await clover.lay_over_socket(solver, maker))


async def test_a_tap_does_not_agree_to_an_arrangement_that_has_just_changed(players):
    clients = ann, bo, cy = await clover.deal(players, "Ann", "Bo", "Cy")
    await clover.write_over_sockets(clients)
    [(first, rotation), *_] = await clover.lay_over_socket(bo, ann)
    page = await players.page_of(cy)
    agree = button(page, re.compile("^I agree"))
    spot = await spot_of(agree)

    began = time.time()
    await bo.act("place", card=first, slot=0, rotation=(rotation + 1) % 4)
    await expect(page.locator(f'[data-card="{first}"]')).to_have_attribute(
        "data-turns", str((rotation + 1) % 4)
    )
    await taps(page, spot, count=1, began=began + 0.3)
    await settled(page)
    await expect(agree).to_have_attribute("aria-pressed", "false")

    # Someone else's agreement changes the label, and nothing that matters.
    began = time.time()
    draft = (await bo.sync())["draft"]
    await bo.act("agree", arrangement=[[each, draft["rotations"][each]] for each in draft["slots"]])
    await expect(agree).to_contain_text("1")
    await taps(page, spot, count=1, began=began + 0.3)
    await says(page, "One more try")


async def test_a_card_is_placed_and_turned_thrice_in_one_quick_run_of_taps(players):
    clients = _, bo = await clover.deal(players, "Ann", "Bo")
    await clover.write_over_sockets(clients)
    page = await players.page_of(bo)
    rotation = (await bo.sync())["draft"]["rotations"][0]
    await page.locator('[data-card="0"]').click()
    await tap_quickly(button(page, re.compile("Put it in slot 1")), count=4, gap=0.15)
    await bo.until(lambda: bo["draft"]["changes"] == 4)
    assert (bo["draft"]["slots"][0], bo["draft"]["rotations"][0]) == (0, (rotation + 3) % 4)


async def test_neither_drumming_nor_a_held_enter_passes_a_cover_but_a_keyboard_is_never_held_up(players):
    [host] = await players.seated("Ann")
    await host.act("add_guest", name="Bo")
    await host.act("start")
    page = await players.page_of(host)
    await button(page, "Ann: write your clues").click()
    await button(page, "I’m Ann").click()
    await clover.write(page)
    await tap_quickly(button(page, "Next: Bo"), count=4, gap=0.3)
    await settled(page)
    await expect(button(page, "I’m Bo")).to_be_visible()

    await page.keyboard.down("Enter")
    await button(page, "I’m Bo").focus()
    await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    await expect(button(page, "I’m Bo")).to_be_focused()

    await button(page, "I’m Bo").evaluate("(button) => button.toggleAttribute('data-settling', true)")
    await page.keyboard.press("Enter")
    await expect(clover.clue_inputs(page)).to_have_count(4)


async def test_c20_a_result_stays_on_each_phone_until_its_user_leaves_it(players):
    clients = ann, bo = await clover.deal(players, "Ann", "Bo")
    await clover.write_over_sockets(clients)
    page, screen = await players.page_of(bo), await players.screen(ann.room)
    await solve(bo, ann)
    await says(page, "Perfect, first try!")
    await ann.act("go_on")
    await says(screen, "Bo’s puzzle")
    await says(page, "Perfect, first try!")
    await assert_looks_right(page)
    await button(page, "Catch up").click()

    await solve(ann, bo)
    await expect(button(page, "Finish the game")).to_be_visible()
    await ann.act("go_on")
    await ann.act("start")
    await says(screen, "Everyone is writing")
    await expect(button(page, "Finish the game")).to_have_count(0)
    await button(page, "See the result").click()
    await says(page, "You scored 12 points of 12.")
    await button(page, "Look back at the game").click()
    await button(page.get_by_role("dialog"), "Close").click()
    await button(page, "Go to the game").click()
    await expect(clover.clue_inputs(page)).to_have_count(4)


async def test_the_next_game_leaves_a_debrief_open_and_shows_no_key_behind_it(players):
    ann, bo, cy, _ = await deal(players, *NAMES)
    page = await players.page_of(bo)
    await ann.act("give_clue", word="span", number=1)
    await cy.act("reveal", card=5)
    await button(page, "Look back at the game").click()
    await ann.act("configure", board="fresh")
    await ann.act("start")
    await expect(page.locator(".moved-on")).to_contain_text("The next game has begun.")
    await button(page.get_by_role("dialog"), "Close").click()
    await says(page, "Team B wins.")
    await expect(card(page, "river")).to_have_accessible_name(re.compile("Key: Team A"))


async def test_f6_a_clue_goes_only_with_a_number_that_its_captain_chose(players):
    ann, bo, *_ = await deal(players, *NAMES, board="large")
    await ann.act("configure", judge="off")
    team = ann["field"]["turns"][0]["team"]
    captain = await (ann if team == "A" else bo).sync()
    page = await players.page_of(captain)
    own = page.get_by_label(f"Key: Team {team}")

    await page.get_by_label("Your clue").fill("whimsy")
    await page.keyboard.press("Enter")
    await expect(page.get_by_text("Choose a number too")).to_be_visible()
    await expect(page.get_by_role("radiogroup", name="How many cards")).to_be_focused()
    await own.first.click()
    await expect(number(page, 1)).to_be_checked()
    await number(page, 0).check()
    await own.last.click()
    await button(page, "Give clue").click()
    await says(page, "“whimsy”, 0.")


async def test_the_enter_that_commits_an_input_methods_text_submits_nothing(players):
    ann, _ = await clover.deal(players, "Ann", "Bo")
    page = await players.page_of(ann)
    chromium = await page.context.new_cdp_session(page)

    async def commit(text):
        await chromium.send("Input.insertText", {"text": text})
        for kind in ("keyDown", "keyUp"):
            await chromium.send("Input.dispatchKeyEvent", {"type": kind, **SAFARI_ENTER})

    await clover.clue_inputs(page).first.focus()
    await commit("朝")
    await expect(clover.clue_inputs(page).first).to_be_focused()

    await button(page, "Chat").click()
    await page.get_by_role("textbox", name="Message").focus()
    await commit("今日")
    await commit("は")
    await page.keyboard.press("Enter")
    said = await ann.until(lambda: [line["text"] for line in ann.lines if "text" in line])
    assert said == ["今日は"]


async def test_f12_a_big_screen_names_each_voter_and_tells_of_a_forfeited_turn(players):
    ann, bo, cy, _ = await deal(players, *NAMES)
    screen, page = await players.screen(ann.room), await players.page_of(ann)
    await ann.act("give_clue", word="nature", number=1)
    await bo.act("challenge")
    await expect(button(screen, "Ann: Concede")).to_be_visible()
    await assert_looks_right(screen)
    await button(screen, "Cy: Strike it out").click()
    await ann.until(lambda: ann["table"]["vote"]["yes"] == [bo.seat, cy.seat])
    await button(screen, "Di: Strike it out").click()

    await expect(page.get_by_role("alert")).to_contain_text("A second strike ends their turn.")
    await page.get_by_label("Your clue").fill("Nature")
    await number(page, 2).check()
    await button(page, "Give clue").click()
    await expect(page.get_by_text("That clue was struck out.")).to_be_visible()
    await ann.act("give_clue", word="water", number=1)
    await bo.act("challenge")
    await ann.act("ballot", yes=True)
    for device in (screen, page):
        await expect(device.get_by_text("Team A loses its turn")).to_be_in_viewport()


async def test_f14_an_offer_to_end_is_in_sight_until_it_is_answered(players):
    ann, bo, *_ = await deal(players, *NAMES, board="large")
    page = await players.page_of(bo)
    await ann.act("offer_to_end")
    await expect(button(page, "Agree to end")).to_be_in_viewport()
    await button(page, "Not now").click()
    await expect(page.get_by_text("offers to end")).to_have_count(0)
    await confirm(page, "End the game early", "End it")
    await says(page, "The game is unfinished.")


async def test_the_focus_goes_to_a_vote_and_back_to_the_table(players):
    clients = _, bo, _ = await clover.deal(players, "Ann", "Bo", "Cy")
    await clover.write_over_sockets(clients)
    page = await players.page_of(bo)
    await press(page, button(page, "Remake…"))
    await press(page, button(page, "Ask the table"))
    await expect(page.get_by_role("heading", name="says Bo")).to_be_focused()
    await press(page, button(page, "Keep it"))
    await expect(page.get_by_role("heading", level=1)).to_be_focused()


async def test_back_closes_a_lesson_or_a_sheet_and_only_then_leaves_the_room(players):
    page = await players.host("Ann")
    room, sheet = page.url, page.get_by_role("dialog")
    await page.locator(".lesson-offer").get_by_role("button").first.click()
    await expect(sheet).to_be_visible()
    await page.go_back()
    await expect(sheet).to_have_count(0)

    await from_menu(page, "Display and sound")
    await page.go_back()
    await expect(sheet).to_have_count(0)
    assert page.url == room

    # A sheet that was closed by hand costs no press of Back.
    await button(await from_menu(page, "Display and sound"), "Close").click()
    await page.evaluate("history.back()")
    await expect(page.get_by_role("heading", name="Join a room")).to_be_visible()


async def test_the_companion_undoes_the_end_of_a_game_and_its_record(players):
    page = await players.open("companion/clover")
    await seat(page, "Ann", "Ben")
    await button(page, "Start").click()
    for onward in (re.compile("^Next"), "Finish the game"):
        await check(page, 4)
        await button(page, onward).click()
    await button(page, "Play again").click()
    await page.reload()
    await button(page, "Back to the last game").click()
    await says(page, "You scored 12 points of 12.")

    await button(page, "Undo").click()
    await says(page, "Perfect!")
    await confirm(page, "Start afresh", "Start afresh")
    await expect(button(page, "Back to the last game")).to_be_visible()
    await expect(page.get_by_role("table", name="Records")).to_have_count(0)
