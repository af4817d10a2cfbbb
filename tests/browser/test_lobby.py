import re

from playwright.async_api import expect

from tests.browser.players import button, from_menu


def seat(page, name):
    return button(page, re.compile(rf"^{name}\b"))


def names(client):
    return [each["name"] for each in client["room"]["seats"]]


async def test_the_hosts_options_and_seat_order_reach_the_deal(players):
    ann, ben, cy = await players.seated("Ann", "Ben", "Cy")
    page = await players.page_of(ann)
    await seat(page, "Cy").click()
    await button(page, "Move up").click()
    await button(page, "Move up").click()
    await expect(page.get_by_text("Seat 1 of 3")).to_be_visible()
    await page.get_by_label("Name", exact=True).fill("Cyril")
    await button(page, "Rename").click()
    await button(page, "Close").click()

    await button(page, re.compile("^Options")).click()
    await page.get_by_role("radio", name="2", exact=True).check()
    await page.get_by_label("Who presents first").select_option(label="Ben")
    await page.get_by_role("switch", name="Allow remakes").uncheck()
    await page.get_by_role("switch", name="Puzzle night").check()
    await button(page, "Done").click()
    await expect(page.get_by_text("2 decoys · Puzzle night · No remakes")).to_be_visible()
    await button(page, "Start Clover").click()

    game = await ben.until(lambda: ben["clover"])
    assert names(ben) == ["Cyril", "Ann", "Ben"]
    assert game["players"] == [cy.seat, ann.seat, ben.seat]
    assert game["lines"][0]["maker"] == ben.seat
    assert (game["decoys"], game["remedy"], game["puzzle_night"]) == (2, False, True)


async def test_teams_are_made_of_people_guests_and_computers(players):
    ann, ben = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    await page.get_by_role("radio", name="Field").check()
    await expect(page.get_by_text("2 more players are needed.")).to_be_visible()

    await button(page, "Add a computer").click()
    await seat(page, "Bramble").click()
    await page.get_by_role("radio", name="Sharp").check()
    await button(page, "Make captain").click()
    await button(page, "Close").click()
    await expect(seat(page, "Bramble")).to_contain_text("Captain · Computer · Sharp")

    await button(page, "Player with no phone").click()
    await page.get_by_label("Their name").fill("Kit")
    await page.get_by_label("They borrow").select_option(label="Ben’s phone")
    await button(page, "Add the player").click()
    await expect(page.get_by_text("Ben is a captain and shares a device with Kit")).to_be_visible()

    await ben.act("choose_team", player=ben.seat, team="B", captain=True)
    await button(page, "Join Team B").click()
    await expect(page.get_by_text("Team A needs a captain and at least one guesser.")).to_be_visible()
    await button(page, "Be the captain").click()
    await ben.until(lambda: ben["room"]["lobby"]["teams"]["B"]["captain"] == ann.seat)
    await button(page, "Draw teams by lot").click()
    await button(page, "Start Field").click()
    game = await ben.until(lambda: ben["field"])
    assert [len(team["guessers"]) for team in game["teams"].values()] == [1, 1]


async def test_a_player_reads_the_options_sits_out_comes_back_and_leaves(players):
    ann, ben = await players.seated("Ann", "Ben")
    page = await players.page_of(ben)
    await expect(page.get_by_text("Waiting for Ann to start the game.")).to_be_visible()
    await from_menu(page, "Options")
    await expect(page.get_by_role("switch", name="Lock the room")).to_be_disabled()
    await button(page, "Done").click()

    await seat(page, "Ben").click()
    await page.get_by_role("switch", name="Just watching").check()
    await button(page, "Close").click()
    await ann.until(lambda: ann["room"]["lobby"]["players"] == [ann.seat])

    await ann.act("mark_away", player=ben.seat, away=True)
    await button(page, "I’m back").click()
    await ann.until(lambda: not ann["room"]["seats"][1]["away"])
    await expect(button(page, "I’m back")).to_be_hidden()

    await button(await from_menu(page, "Leave the room"), "Leave the room").click()
    await expect(page.get_by_role("heading", name="Join a room")).to_be_visible()
    await ann.until(lambda: names(ann) == ["Ann"])


async def test_a_crowd_is_offered_another_table_with_the_same_options(players):
    ann, *_, gil = await players.seated("Ann", *"BCDEFGHIJKL", "Gil", decoys=3)
    host, spare = await players.page_of(ann), await players.page_of(gil)
    await expect(host.get_by_text("This game takes 12 players, so one person will watch.")).to_be_visible()
    await button(host, "Open another table").click()
    await button(host, "Open the table").click()
    await button(spare, "Chat").click()
    await spare.get_by_role("link", name="Go to that table").click()
    await spare.get_by_label("Your name").fill("Gil")
    await button(spare, "Join the room").click()
    await expect(spare.get_by_text("3 decoys")).to_be_visible()
    code = await host.get_by_role("dialog").get_by_role("img", name="Room code").text_content()
    await expect(spare.get_by_role("img", name="Room code")).to_have_text(code)


async def test_preferences_last_through_a_reload(players):
    page = await players.open()
    await button(page, "Display and sound").click()
    await page.get_by_role("radio", name="Dark").check()
    await page.get_by_role("switch", name="Large type").check()
    await page.reload()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")
    await expect(page.locator("html")).to_have_css("font-size", "20px")
