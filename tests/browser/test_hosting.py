import re

from playwright.async_api import expect

from tests.browser.players import button, from_menu, give_name

FOUR = ("Ann", "Ben", "Cy", "Dee")


async def seat_sheet(page, name):
    await button(await from_menu(page, "Players"), re.compile(rf"^{name}\b")).click()


def name_of(client, seat):
    return next(each["name"] for each in client["room"]["seats"] if each["id"] == seat)


async def test_the_host_is_prompted_to_hand_over_the_seat_of_someone_awaited_and_away(players):
    ann, ben, cy = await players.seated("Ann", "Ben", "Cy")
    await ann.act("start")
    await players.client().join(ann.room, "Wes")
    page = await players.page_of(ann)

    await ben.act("mark_away", player=ben.seat, away=True)
    await expect(page.get_by_text("The game is waiting for Ben, who is away.")).to_be_visible()
    bens, cys = ann["clover"]["players"][1:]
    await button(page, "Go on without them").click()
    await button(page, "To Wes").click()
    await expect(page.get_by_text("Wes has taken over from Ben.")).to_be_visible()

    await seat_sheet(page, "Cy")
    await page.get_by_role("switch", name="Away").check()
    await button(page, "To a computer").click()
    await cy.until(lambda: name_of(cy, cys) == "Bramble")
    assert name_of(cy, bens) == "Wes"
    await expect(page.get_by_text("who is away")).to_be_hidden()


async def test_the_host_changes_the_judge_locks_removes_and_hands_hosting_over_in_mid_game(players):
    ann, ben, cy = await players.seated("Ann", "Ben", "Cy")
    await ann.act("start")
    host, removed = await players.page_of(ann), await players.page_of(cy)
    await from_menu(host, "Options")
    await host.get_by_role("radio", name="Advise").check()
    await host.get_by_role("switch", name="Moves on the big screen").uncheck()
    await host.get_by_role("switch", name="Lock the room").check()
    await button(host.get_by_role("dialog"), "Done").click()

    await seat_sheet(host, "Cy")
    await button(host, "Remove").click()
    await expect(host.get_by_role("heading", name="Remove Cy?")).to_be_visible()
    await button(host, "Remove").click()
    await expect(removed.get_by_text("no longer has a seat")).to_be_visible()
    await expect(removed.get_by_text("locked this room")).to_be_visible()

    await seat_sheet(host, "Ben")
    await button(host, "Make host").click()
    await ben.until(lambda: ben["you"]["host"])
    assert (ben["room"]["settings"]["judge"], ben["room"]["settings"]["screen_moves"]) == ("advise", False)
    await button(host, "Menu").click()
    await expect(button(host, "Leave the room")).to_be_visible()
    await expect(button(host, "End the game")).to_be_hidden()


async def test_the_host_ends_a_game_plays_again_switches_game_and_deletes_the_room(players):
    ann, ben, *_ = await players.seated(*FOUR, game="field")
    await ann.act("start")
    host, other = await players.page_of(ann), await players.page_of(ben)
    await button(await from_menu(host, "End the game"), "End the game").click()
    await expect(other.get_by_text("Ann chooses what to play next.")).to_be_visible()
    await button(host, "Play again").click()
    await ann.until(lambda: ann["room"]["game"] == 2)
    await ann.act("close_game")
    await button(host, "Switch to Clover").click()
    await button(other, "Go to the lobby").click()
    await expect(other.get_by_role("heading", name="Ready for Clover")).to_be_visible()

    await button(await from_menu(host, "Delete the room"), "Delete the room").click()
    await expect(other.get_by_text("This room does not exist.")).to_be_visible()
    await expect(host.get_by_role("heading", name="Join a room")).to_be_visible()


async def test_a_latecomer_joins_a_field_team_at_once(players):
    ann, *_ = await players.seated(*FOUR, game="field")
    await ann.act("start")
    page = await players.open(f"room/{ann.room}")
    await expect(page.get_by_text("A game is under way.")).to_be_visible()
    await give_name(page, "Eve")
    await button(page, "Join Team B").click()
    await ann.until(lambda: len(ann["field"]["teams"]["B"]["guessers"]) == 2)
    await expect(button(page, "Join Team A")).to_be_hidden()


async def test_b2_the_timer_only_nudges(players):
    ann, _ = await players.seated("Ann", "Ben")
    await ann.act("start")
    page = await players.page_of(ann)
    await expect(page.get_by_role("timer")).to_be_hidden()
    await ann.act("configure", timer=1)
    await expect(page.get_by_text("That’s the timer.")).to_be_visible()
    await expect(page.get_by_role("timer")).to_have_text("0:00")
    await expect(page.get_by_role("textbox").first).to_be_editable()
