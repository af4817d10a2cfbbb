"""Whole games of Field, in each way of sitting. The starter board's key is in rule F5."""

import re

from playwright.async_api import expect

from tests.browser.players import button, room_of
from tests.browser.playing import announces, confirm, press, says, tab_to

NAMES = ("Ann", "Bo", "Cy", "Di")
"""Teams alternate: Ann and Bo are captains, Cy guesses for A and Di for B."""


def card(page, word):
    return page.locator(".plot").filter(has=page.get_by_text(word, exact=True))


def keyed(page):
    return page.locator(".field-grid").get_by_label("Key:")


async def give_clue(page, word, number):
    await page.get_by_label("Your clue").fill(word)
    await page.get_by_role("radio", name=str(number), exact=True).check()
    await button(page, "Give clue").click()


async def reveal(page, word):
    await card(page, word).and_(page.get_by_role("button")).click()
    await button(page, f"Reveal “{word}”").click()
    await expect(card(page, word)).to_have_accessible_name(re.compile("Revealed"))


async def deal(players, *names, board="starter"):
    clients = await players.seated(*names, game="field", board=board)
    await clients[0].act("start")
    return clients


async def test_four_phones_play_a_whole_game_through_a_server_restart(players):
    ann = await players.host("Ann")
    bo, cy, di = [await players.join(room_of(ann), name) for name in NAMES[1:]]
    assert not await ann.evaluate("isSecureContext")
    await ann.get_by_role("radio", name="Field").check()
    await button(ann, re.compile("^Start")).click()

    await expect(keyed(bo)).to_have_count(9)
    await says(cy, "Waiting for Ann’s clue")
    await expect(keyed(cy)).to_have_count(0)
    ours, theirs, neutral = [
        await ann.get_by_label(f"Key: {role}").locator(".plot-word").all_text_contents()
        for role in ("Team A", "Team B", "Neutral")
    ]

    await ann.get_by_label("Your clue").fill(ours[0])
    await expect(ann.get_by_text("is on a card that is still showing")).to_be_visible()
    await give_clue(ann, "whimsy", 2)
    await reveal(cy, ours[0])
    await expect(di.get_by_text("1 guess left", exact=True).first).to_be_visible()
    await card(cy, neutral[0]).click()
    await expect(card(ann, neutral[0])).to_have_accessible_name(re.compile("Key: Neutral. Pointed at by Cy"))
    await button(cy, f"Reveal “{neutral[0]}”").click()
    await says(bo, "Give Team B a clue")

    await bo.get_by_label("Your clue").fill("zeal")
    players.server.restart()
    for word in theirs[:2]:
        await card(bo, word).click()
    await button(bo, "Give clue").click()
    await says(di, "Your guess: “zeal”, 2.")
    await reveal(di, theirs[0])
    await confirm(di, "End turn", "End our turn")

    await give_clue(ann, "nostalgia", 2)
    for word in ours[1:]:
        await reveal(cy, word)
    await says(cy, "Team A wins. Well played!")
    await says(di, "Team A wins.")
    await expect(keyed(di)).to_have_count(4)
    await expect(di.get_by_role("table", name="Record of guesses").get_by_role("row")).to_have_count(1 + 6)


async def test_one_device_shows_the_key_only_behind_a_cover_and_while_it_is_held(players):
    [host] = await players.seated("Ann", game="field", board="starter")
    for name in NAMES[1:]:
        await host.act("add_guest", name=name)
    await host.act("start")
    page = await players.page_of(host)

    for captain, word in (("Ann", "chair"), ("Bo", "bridge")):
        await button(page, f"{captain}: give your clue").click()
        await button(page, f"I’m {captain}").click()
        await button(page, "Hold to see the key").hover()
        await expect(keyed(page)).to_have_count(0)
        await page.mouse.down()
        await expect(card(page, "bridge")).to_have_accessible_name("6: bridge. Key: Stop card.")
        await page.mouse.up()
        await expect(keyed(page)).to_have_count(0)
        await give_clue(page, "citrus", 1)
        await expect(page.get_by_role("heading", name="All hidden")).to_be_visible()
        await button(page, "Back to the table").click()
        await expect(keyed(page)).to_have_count(0)
        await reveal(page, word)
    await says(page, "Team A wins.Team B revealed the stop card.")


async def test_b1_a_big_screen_plays_for_everyone_and_never_shows_the_key(players):
    ann, *_ = await deal(players, *NAMES)
    screen = await players.screen(ann.room)
    await button(screen, "Ann: give your clue").click()
    await give_clue(screen, "nature", 3)
    await confirm(screen, "Bo: Challenge the clue", "Challenge it")
    await button(screen, "Ann: Concede").click()
    await expect(screen.locator(".clue-banner")).to_have_text("Team A’s clue “nature” was struck out.")

    await ann.act("give_clue", word="outdoors", number=3)
    for word in ("river", "forest", "lemon"):
        await expect(keyed(screen)).to_have_count(0)
        await reveal(screen, word)
    await says(screen, "Team A wins.")


async def test_b1_the_keyboard_alone_gives_clues_and_guesses(players):
    ann, _, cy, _ = await deal(players, *NAMES)
    captain, guesser = await players.page_of(ann), await players.page_of(cy)
    await tab_to(captain, captain.get_by_label("Your clue"))
    await captain.keyboard.type("outdoors")
    for key in ("Tab", "ArrowRight", "ArrowRight", "Enter"):
        await captain.keyboard.press(key)
    await announces(guesser, "Your guess: “outdoors”, 3.")

    for downs, word in enumerate(("river", "lemon", "forest")):
        await tab_to(guesser, card(guesser, "river"))
        for key in (*["ArrowDown"] * downs, "Space"):
            await guesser.keyboard.press(key)
        await announces(captain, f"Cy points at {word}.")
        await press(guesser, button(guesser, f"Reveal “{word}”"))
        await announces(guesser, f"Team A found “{word}”.")
    await announces(captain, "Team A wins.")


async def test_tapping_a_card_again_and_again_never_reveals_it(players):
    ann, _, cy, _ = await deal(players, *NAMES)
    await ann.act("give_clue", word="citrus", number=1)
    page = await players.page_of(cy)
    for pressed in ("true", "false", "true"):
        await card(page, "bridge").tap()
        await expect(card(page, "bridge")).to_have_attribute("aria-pressed", pressed)
    await ann.until(lambda: len(ann.hints) == 3)
    assert ann["field"]["record"] == []


async def test_f1_a_ninth_player_is_offered_no_team_on_the_small_field(players):
    ann, *_, ninth = await players.seated(*"ABCDEFGHI", game="field")
    page = await players.page_of(ninth)
    await expect(page.get_by_text("You will watch this game.")).to_be_visible()
    await expect(button(page, "Join Team A")).to_have_count(0)
    await ann.act("start")
    await expect(page.get_by_text("The next game is full.")).to_be_visible()
    await expect(button(page, "Join Team A")).to_have_count(0)


async def test_f19_a_latecomer_guesses_on_the_large_field_until_the_captains_end_it(players):
    ann, bo, *_ = await deal(players, *NAMES, board="large")
    view, key = ann["field"], ann["you"]["key"]
    team = view["turns"][0]["team"]
    first, second = (ann, bo) if team == "A" else (bo, ann)
    captain, late = await players.page_of(first), await players.join(ann.room, "Ed")
    await button(late, f"Join Team {team}").click()
    await ann.act("configure", judge="off")
    await give_clue(captain, "فاكهة", "unlimited")
    await says(late, "“\u2068فاكهة\u2069”, unlimited")
    await expect(late.get_by_text("no limit")).to_be_visible()
    await expect(button(late, "End turn")).to_have_count(0)
    await reveal(late, view["words"][key.index(team)])
    await expect(button(late, "End turn")).to_be_visible()

    await second.act("offer_to_end")
    await confirm(captain, "Agree to end", "End it")
    await says(late, "The game is unfinished.")
