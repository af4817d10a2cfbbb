import re

from playwright.async_api import expect

from tests.browser.players import button
from tests.browser.wire import Wire

LOST = "Connection lost."


def clue_box(page, side=0):
    return page.get_by_role("textbox").nth(side)


async def writing(players):
    ann, ben = await players.seated("Ann", "Ben", judge="off")
    await ann.act("start")
    return ann, ben


async def solving(players):
    """Ann is to solve Ben's puzzle."""
    ann, ben = await players.seated("Ann", "Ben", judge="off")
    await ann.act("configure", first=ben.seat)
    await ann.act("start")
    for client in (ann, ben):
        await client.act("write", clues=["one", "two", "three", "four"])
    return ann, ben


def saved_clues(client):
    return client.view.get("note", {}).get("clues", [""])


async def test_two_tabs_keep_half_written_clues_in_step_and_a_reload_keeps_them(players):
    ann, _ = await writing(players)
    page = await players.page_of(ann)
    tab = await page.context.new_page()
    await tab.goto(page.url)
    await clue_box(page).fill("brea")
    await expect(clue_box(tab)).to_have_value("brea")
    await clue_box(tab, 1).fill("morn")
    # Sooner than the pause after typing: it is leaving the page that saves this one.
    await tab.reload()
    for each in (page, tab):
        await expect(clue_box(each)).to_have_value("brea")
        await expect(clue_box(each, 1)).to_have_value("morn")


async def test_clues_typed_while_cut_off_win_over_the_older_ones_on_the_server(players):
    ann, _ = await writing(players)
    page = await players.page_of(ann)
    wire = await Wire.of(page)
    await clue_box(page).fill("old")
    await ann.until(lambda: saved_clues(ann)[0] == "old")
    await wire.cut()
    await clue_box(page).fill("new")
    await expect(page.get_by_text(LOST)).to_be_visible()
    wire.mend()
    await ann.until(lambda: saved_clues(ann)[0] == "new")
    await expect(page.get_by_text(LOST)).to_be_hidden()
    await expect(clue_box(page)).to_have_value("new")


async def test_moves_show_at_once_and_are_sent_again_with_their_ids_eight_at_a_time(players):
    ann, ben = await solving(players)
    page = await players.page_of(ann)
    wire = await Wire.of(page)
    card = page.locator("button[data-card='0']")
    await card.focus()

    wire.deaf = True
    for key in ("1", *["ArrowRight"] * 9, "3"):
        await page.keyboard.press(key)
    await expect(card).to_have_attribute("data-slot", "2")
    await expect(card).to_have_attribute("data-turns", "1")
    await ben.until(lambda: ben["draft"]["changes"] == 8)
    unanswered = wire.acts()
    assert len(unanswered) == 8

    await wire.cut()
    wire.mend()
    await ben.until(lambda: ben["draft"]["slots"] == [None, None, 0, None])
    assert wire.acts()[8:16] == unanswered
    assert (ben["draft"]["changes"], ben["draft"]["rotations"][0]) == (11, 1)


async def test_a_refused_move_is_taken_back_with_its_reason(players):
    ann, ben = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    wire = await Wire.of(page)
    field = page.get_by_role("radio", name="Field")
    await expect(field).to_be_enabled()
    wire.deaf = True
    await ann.act("make_host", player=ben.seat)
    await field.check()
    await wire.cut()
    wire.mend()
    await expect(page.get_by_text("Only the host can do that.")).to_be_visible()
    await expect(field).not_to_be_checked()


async def test_a_socket_that_died_in_silence_is_replaced_when_the_network_returns(players):
    ann, _ = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    await page.clock.install()
    wire = await Wire.of(page)
    await expect(button(page, "Start Clover")).to_be_visible()
    wire.deaf = True
    await players.client().join(ann.room, "Cy")
    await page.evaluate("dispatchEvent(new Event('online'))")
    await wire.until(lambda: {"type": "ping"} in wire.sent)
    await page.clock.run_for(3000)
    await expect(page.get_by_text(LOST)).to_be_visible()
    wire.mend()
    await page.evaluate("dispatchEvent(new Event('online'))")
    await expect(page.get_by_role("heading", name="3 players")).to_be_visible()


async def test_a_seat_moves_to_a_new_phone_with_consent_and_brings_its_clues(players):
    ann, ben = await writing(players)
    await ann.sync()
    note = {"seat": ann.seat, "game": 1, "turn": ann["clover"]["turn"], "clues": ["half", "", "", ""]}
    await ann.send({"type": "note", **note})
    witness = await players.page_of(ben)
    phone = await players.open(f"room/{ann.room}")
    await button(phone, "I was already playing").click()

    await button(phone, "Ann").click()
    await expect(phone.get_by_text("Waiting for another player to agree that you are Ann")).to_be_visible()
    await button(witness, "No").click()
    await expect(phone.get_by_text("did not agree")).to_be_visible()

    await button(phone, "Ann").click()
    await button(witness, re.compile("^Yes")).click()
    await expect(witness.get_by_text("Ann is now playing on another device.")).to_be_visible()
    await expect(clue_box(phone)).to_have_value("half")
    await ann.until(lambda: ann["door"])
