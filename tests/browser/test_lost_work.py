"""Nothing that a player has done is lost with the network, and nothing is done twice."""

import pytest
from playwright.async_api import expect

from tests.browser.clover import clue_inputs
from tests.browser.kinds.group import Group, reconnect
from tests.browser.kinds.scripts import KINDS
from tests.browser.players import button, from_menu, room_of
from tests.browser.wire import Wire
from tests.support.table import CLUES

KEY = "idempotency-key"


@pytest.mark.parametrize("shared", [False, True], ids=["phones", "one device"])
@pytest.mark.parametrize("kind", KINDS)
async def test_a_whole_game_survives_an_outage_and_a_reload_at_every_step(players, kind, shared):
    group = await Group(players, kind, shared=shared).deal()
    await group.script.play(group)
    assert group.game["phase"] == "over"


async def test_done_outlasts_a_reload_while_the_judge_is_awaited_on_a_silent_socket(players):
    group = await Group(players, "clover", shared=False).deal()
    page, wire = await group.device("Bo")
    wire.deaf = True
    for side, clue in enumerate(CLUES):
        await clue_inputs(page).nth(side).fill(clue)
    await button(page, "Done").click()
    await page.goto("about:blank")
    wire.mend()
    await page.go_back()
    await group.until(lambda game: game["awaited"] == [group.seats["Ann"]])


async def test_a_clue_dictated_at_a_big_screen_outlasts_a_reload_and_a_silent_socket(players):
    ann, *_ = await players.seated("Ann", "Bo", "Cy", "Di", game="field", board="starter")
    await ann.act("start")
    screen = await players.screen(ann.room)
    await button(screen, "Ann: give your clue").click()
    await screen.get_by_label("Your clue").fill("outdoors")
    await screen.get_by_role("radio", name="2", exact=True).check()
    wire = await Wire.of(screen)
    await button(screen, "Ann: give your clue").click()
    await expect(screen.get_by_label("Your clue")).to_have_value("outdoors")

    wire.deaf = True
    await screen.get_by_label("Your clue").fill("nature")
    await button(screen, "Give clue").click()
    await screen.goto("about:blank")
    wire.mend()
    await screen.go_back()
    clue = await ann.until(lambda: ann.game["turns"][0]["clue"])
    assert (clue["word"], clue["number"]) == ("nature", 2)


async def test_b6_a_clue_that_is_dictated_for_one_side_is_not_offered_as_the_others(players):
    ann, _ = await players.seated("Ann", "Bo", game="field", board="together")
    await ann.act("start")
    screen = await players.screen(ann.room)
    clue = screen.get_by_label("Your clue")
    await button(screen, "Ann: give your clue").click()
    await clue.fill("whimsy")
    await button(screen, "Bo: give your clue").click()
    await expect(clue).to_have_value("")
    await button(screen, "Ann: give your clue").click()
    await expect(clue).to_have_value("whimsy")


async def test_the_pictures_of_reactions_are_fetched_before_the_chat_is_first_opened(players):
    ann, _ = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    await expect(page.locator(".face")).to_have_count(0)
    async with page.expect_request("**/art/reactions.svg"):
        await page.reload()


async def lobby(players):
    ann, ben = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    wire = await Wire.of(page)
    await expect(button(page, "Start Clover")).to_be_visible()
    return ben, page, wire


async def test_offline_impatient_taps_add_one_computer_and_every_line_of_chat_is_sent(players):
    ben, page, wire = await lobby(players)
    await wire.cut()
    add = button(page, "Add a computer")
    for _ in range(3):
        await add.click()
    await expect(add).to_have_attribute("aria-busy", "true")
    await button(page, "Chat").click()
    for line in ("ha", "ha", "are you there?"):
        await page.get_by_role("textbox", name="Message").fill(line)
        await page.keyboard.press("Enter")
    await expect(page.get_by_role("log").locator(".bubble")).to_have_count(3)

    await reconnect(page, wire)
    await ben.until(lambda: ben.lines and ben.lines[-1].get("text") == "are you there?")
    assert [line["text"] for line in ben.lines if "text" in line] == ["ha", "ha", "are you there?"]
    assert len(ben["room"]["seats"]) == 3
    await expect(page.locator("[aria-busy=true], [data-busy]")).to_have_count(0)


@pytest.mark.parametrize("failure", ["cut", "silent"])
async def test_a_leave_that_was_cancelled_while_offline_does_not_leave(players, failure):
    ben, page, wire = await lobby(players)
    wire.deaf = True
    if failure == "cut":
        await wire.cut()
    sheet = await from_menu(page, "Leave the room")
    await button(sheet, "Leave the room").click()
    await button(sheet, "Cancel").click()
    await wire.cut()
    await reconnect(page, wire)

    await page.get_by_role("radio", name="Field").check()
    await ben.until(lambda: ben["room"]["settings"]["game"] == "field")
    assert [act["action"]["type"] for act in wire.acts()] == ["configure"]


async def test_a_move_that_another_tab_has_delivered_is_not_sent_again(players):
    ben, page, wire = await lobby(players)
    await wire.cut()
    await button(page, "Add a computer").click()
    tab = await page.context.new_page()
    await tab.goto(page.url)
    await expect(tab.get_by_role("heading", name="3 players")).to_be_visible()

    await reconnect(page, wire)
    await page.get_by_role("radio", name="Field").check()
    await ben.until(lambda: ben["room"]["settings"]["game"] == "field")
    assert [act["action"]["type"] for act in wire.acts()] == ["configure"]


async def test_the_rules_that_were_asked_for_while_offline_open_when_the_network_returns(players):
    ann, _ = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    await page.context.set_offline(True)
    await button(page, "Rules").click()
    sheet = page.get_by_role("dialog")
    await expect(sheet).to_contain_text("needs the connection")
    await button(sheet, "Close").click()
    await button(page, "Rules").click()
    await expect(sheet).to_contain_text("needs the connection")

    await page.context.set_offline(False)
    await expect(button(sheet, "Learn it in a minute")).to_be_visible()


async def test_a_create_whose_answer_was_lost_leads_to_the_same_room_even_after_a_reload(players):
    device = players.client()
    await device.call("GET", "api/hello")
    page = await players.open(client=device)

    async def lose_the_answer(route):
        sent = route.request
        if sent.method != "POST":
            return await route.continue_()
        await device.call("POST", "api/rooms", json=sent.post_data_json, headers={KEY: sent.headers[KEY]})
        return await route.abort()

    await page.route("**/api/rooms", lose_the_answer)
    await page.get_by_label("Your name").fill("Ann")
    await button(page, "Create").click()
    await expect(page.get_by_text("The server did not answer.")).to_be_visible()
    await page.unroute("**/api/rooms")
    await page.reload()
    await page.get_by_label("Your name").fill("Ann")
    await button(page, "Create").click()
    await expect(button(page, "Menu")).to_be_visible()
    assert [room["room"] for room in (await device.call("GET", "api/rooms"))["rooms"]] == [room_of(page)]


async def test_moves_still_wait_for_the_network_in_a_browser_that_blocks_storage(players):
    ann, ben = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    await page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error(); }})")
    wire = await Wire.of(page)
    add = button(page, "Add a computer")
    await expect(add).to_be_visible()
    await wire.cut()
    await add.click()
    await reconnect(page, wire)
    await ben.until(lambda: len(ben["room"]["seats"]) == 3)
