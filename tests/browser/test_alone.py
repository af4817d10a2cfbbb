import re

from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import button, from_menu, room_of
from tests.browser.playing import says


async def test_solo_field_asks_for_role_size_and_level_and_remembers_them(players):
    page = await players.open()
    await button(page, "Against two computers").click()
    for answer in ("The captain", "Gentle"):
        await page.get_by_role("radio", name=answer).check()
    await assert_looks_right(page)
    await button(page, "Start").click()
    await expect(page.get_by_role("button", name=re.compile(r"Key: "))).not_to_have_count(0)
    await expect(page.locator(".field-grid > *")).to_have_count(25)
    await expect((await from_menu(page, "Players")).get_by_text("Computer · Gentle")).to_have_count(2)
    await page.goto(players.url)
    await button(page, "Against two computers").click()
    await expect(page.get_by_role("radio", name="Gentle")).to_be_checked()
    for answer in ("A guesser", "3×3"):
        await page.get_by_role("radio", name=answer).check()
    await button(page, "Start").click()
    await expect(page.locator(".field-grid > *")).to_have_count(9)
    await expect(page.get_by_text("Bramble").first).to_be_visible()
    await expect(page.get_by_label(re.compile(r"Key: "))).to_have_count(0)
    # A player who gave no name needs one that reads well in “…’s clue”.
    await expect(page.get_by_text("Player", exact=True)).to_be_visible()


async def test_games_played_alone_leave_a_groups_room_in_sight_on_the_home_page(players):
    ann, _ = await players.seated("Ann", "Bo")
    for _ in range(3):
        await ann.call("POST", "api/rooms", json={"name": "Ann", "solo": "captain"})
    page = await players.open(client=ann)
    await expect(page.locator(".my-room b")).to_have_text(["Ann and Bo", re.compile("Bramble")])
    await button(page, "Show all 4").click()
    await expect(page.locator(".my-room")).to_have_count(4)


async def test_the_daily_puzzle_has_one_try_and_a_result_that_gives_nothing_away(players):
    solver = players.client()
    await solver.call("GET", "api/hello")
    page = await players.open(client=solver)
    await page.get_by_role("link", name="Daily puzzle").click()
    await expect(page.get_by_role("heading", name="Solve Wordmeadow’s")).to_be_visible()
    await says(page, "Two words fit each clue.")

    await solver.enter(room_of(page))
    while solver["clover"]["phase"] == "solving":
        draft = solver["draft"]
        loose = [card for card in range(5) if card not in draft["slots"]]
        for slot in (slot for slot in range(4) if draft["slots"][slot] is None):
            await solver.act("place", card=loose.pop(), slot=slot, rotation=0)
        draft = solver["draft"]
        await solver.act("agree", arrangement=[[card, draft["rotations"][card]] for card in draft["slots"]])
    puzzle = solver["clover"]["puzzle"]
    await button(page, "Finish the game").click()

    title, *rows, link = (await page.locator(".daily-result").text_content()).split("\n")
    assert re.fullmatch(rf"Wordmeadow Clover #\d+: {puzzle['points']} points?", title)
    rights = [sum(attempt["right"]) for attempt in puzzle["attempts"]]
    assert rows == ["🍀" * right + "🍂" * (4 - right) for right in rights]
    await assert_looks_right(page)

    await page.goto(link)
    await button(page, "Copy the result").click()
    assert room_of(page) == solver.room

    sent_the_address = await players.open(f"room/{solver.room}")
    await says(sent_the_address, "Two words fit each clue.")
    assert room_of(sent_the_address) != solver.room

    shared = {"game": 1, "puzzle": puzzle["number"]}
    shared = await solver.call("POST", f"api/rooms/{solver.room}/puzzles", json=shared)
    friend = await players.open(f"puzzle/{shared['puzzle']}")
    await expect(friend.get_by_role("heading", name="Solve Wordmeadow’s")).to_be_visible()
