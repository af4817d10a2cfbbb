"""The one-minute lessons, and their offer to newcomers."""

import re

from playwright.async_api import expect

from tests.browser.looks import assert_in_sight, assert_looks_right
from tests.browser.players import TV, button
from tests.browser.playing import tab_to
from wordmeadow.rules.field.key import STARTER_KEY, STARTER_WORDS
from wordmeadow.text import say


def card(page, keyword):
    return page.locator("button.card", has_text=keyword)


async def coach_says(page, text):
    await expect(page.locator(".coach")).to_contain_text(text)


async def go_on(page, title):
    await button(page, "Next").click()
    await expect(page.get_by_role("heading", name=title)).to_be_focused()


async def reveal(page, word):
    await page.locator("button.plot", has_text=word).click()
    await button(page, f"Reveal “{word}”").click()


async def keys(page, target, *names):
    await tab_to(page, target)
    for name in names:
        await page.keyboard.press(name)


async def test_clovers_lesson_coaches_a_newcomer_through_every_slip(players):
    page = await players.open("learn/clover")
    await button(page, "breadtime").tap()
    await coach_says(page, "Not allowed")
    await button(page, "breakfast").tap()
    await coach_says(page, "Yes!")
    await expect(page.get_by_role("img", name="breakfast: bread and morning.")).to_be_visible()
    await assert_looks_right(page)

    await go_on(page, "Place a card")
    for size in ((320, 568), (740, 360)):
        await assert_in_sight(page.locator(".tray"), size)
    await card(page, "jar").tap()
    await button(page, re.compile("Put it in slot 1")).tap()
    await coach_says(page, "nothing for breakfast")
    await card(page, "bread").tap()
    await card(page, "jar").tap()
    await coach_says(page, "middle to turn it")
    await assert_looks_right(page)
    await card(page, "bread").tap()
    await coach_says(page, "That’s it!")

    await go_on(page, "Watch out for the decoy")
    for outcome in ("One more try", "3 points"):
        await expect(button(page, "Check the cards")).to_be_disabled()
        await card(page, "jar").tap()
        await button(page, re.compile("Put it in slot 3")).tap()
        await button(page, "Check the cards").tap()
        await coach_says(page, outcome)
    await expect(page.get_by_role("img", name="honey: bee and sweet.")).to_be_visible()
    await expect(page.locator(".card.decoy")).to_contain_text("jar")

    await go_on(page, "You’re ready!")
    await assert_looks_right(page)
    await button(page, "Let’s play").tap()
    await expect(page.get_by_role("heading", name="Join a room")).to_be_visible()


async def test_clovers_lesson_can_be_won_by_keyboard_alone(players):
    page = await players.open("learn/clover", size=TV)
    await keys(page, button(page, "breakfast"), "Enter")
    await keys(page, button(page, "Next"), "Enter")
    await keys(page, card(page, "bread"), "1", "ArrowRight")
    await expect(page.locator("#announcements")).to_contain_text("That’s it!")
    await keys(page, button(page, "Next"), "Enter")
    await expect(page.get_by_role("heading", name="Watch out for the decoy")).to_be_focused()
    await keys(page, card(page, "sweet"), "3", "ArrowLeft", "ArrowLeft")
    await keys(page, button(page, "Check the cards"), "Enter")
    await coach_says(page, "6 points")


async def test_f5_fields_lesson_has_a_board_of_its_own(players):
    page = await players.open("learn/field")
    await button(page, "carrots 1").tap()
    await coach_says(page, "Not allowed")
    await button(page, "vegetable 1").tap()
    await coach_says(page, "Yes!")
    labels = await page.locator(".plot").evaluate_all("(plots) => plots.map((plot) => plot.ariaLabel)")
    words, roles = zip(
        *(re.fullmatch(r"\d: (\w+)\. Key: (.+)\.", label).groups() for label in labels), strict=True
    )
    starter_roles = [say(f"field.role_{role}") for role in STARTER_KEY.roles]
    assert not set(words) & set(STARTER_WORDS)
    assert sorted(roles) == sorted(starter_roles)
    assert roles.index("Stop card") != starter_roles.index("Stop card")
    await assert_looks_right(page)

    await go_on(page, "Now you’re a guesser")
    for word, consequence in (
        ("ladder", "loses the game at once"),
        ("cloud", "counts for them"),
        ("honey", "A neutral card ends the turn"),
        ("piano", "not the one that was meant"),
        ("carrot", "Team B’s turn"),
    ):
        await reveal(page, word)
        await coach_says(page, consequence)
    await expect(page.locator(".plot.revealed")).to_have_count(1)

    await go_on(page, "One clue, two cards")
    await keys(page, button(page, "3: piano."), "Enter")
    await keys(page, button(page, "Reveal “piano”"), "Enter")
    await coach_says(page, "one more guess")
    await assert_looks_right(page)
    await reveal(page, "drum")
    await coach_says(page, "Your team wins")
    await go_on(page, "You’re ready!")
    await assert_looks_right(page)


async def test_a_lesson_in_the_lobby_gives_way_to_the_deal(players):
    ann, bo = await players.seated("Ann", "Bo")
    page = await players.page_of(bo)
    await button(page, "Learn it in a minute").click()
    await button(page.get_by_role("dialog"), "Next").click()
    await expect(card(page, "bread")).to_be_visible()
    await assert_looks_right(page)

    await ann.act("start")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.get_by_role("heading", name="Write your four clues.")).to_be_visible()


async def test_each_lesson_is_offered_until_it_is_declined_or_the_game_is_played(players):
    ann, bo = await players.seated("Ann", "Bo", game="field")
    page = await players.page_of(bo)
    await expect(page.get_by_text("New to Field?")).to_be_visible()
    await button(page, "No thanks").click()
    await expect(page.get_by_text("New to Field?")).to_have_count(0)

    await ann.act("configure", game="clover")
    await expect(page.get_by_text("New to Clover?")).to_be_visible()
    await ann.act("start")
    await expect(page.get_by_role("heading", name="Write your four clues.")).to_be_focused()
    await ann.act("close_game")
    await page.reload()
    for game in ("Clover", "Field"):
        await ann.act("configure", game=game.lower())
        await expect(page.get_by_role("heading", name=f"for {game}")).to_be_visible()
        await expect(page.get_by_text("New to")).to_have_count(0)
