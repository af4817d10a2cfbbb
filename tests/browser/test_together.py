"""Whole games of Field together, in each way of sitting."""

import re

from playwright.async_api import expect

from tests.browser.looks import assert_accessible, assert_fits, assert_in_sight
from tests.browser.players import button, from_menu
from tests.browser.playing import announces, confirm, press, says, tab_to
from tests.browser.taps import settled, tap_quickly
from tests.browser.together import card, deal, give_clue, key_of, keyed, quick_turn, reveal, words

SHORT_PHONE = (390, 664)


async def leave(page):
    await button(await from_menu(page, "Leave the room"), "Leave the room").click()
    await expect(page.get_by_role("heading", name="Join a room")).to_be_visible()


async def test_two_phones_choose_the_game_win_it_and_look_back(players):
    clients = await players.seated("Ann", "Bo", game="field")
    ann, bo = [await players.page_of(client) for client in clients]
    await button(ann, re.compile("^Options")).click()
    for choice in ("Together", "Hard"):
        await ann.get_by_role("dialog").get_by_role("radio", name=choice).check()
    await button(ann, "Done").click()
    await button(ann, "Start Field together").click()
    keys = {side: await key_of(client) for side, client in zip("AB", clients, strict=True)}
    [crossed], [missed, *_] = words(keys, "stop", "target"), words(keys, "target", "neutral")
    await expect(card(ann, crossed)).to_have_accessible_name(re.compile("Your key: Stop card.$"))
    await expect(card(bo, crossed)).to_have_accessible_name(re.compile("Your key: Target.$"))

    # Side B begins. Ann finds a target that is her own stop card, and then misses.
    await bo.get_by_label("Your clue").fill(crossed)
    await expect(bo.get_by_text("is on a card that is still showing")).to_be_visible()
    await bo.get_by_label("Your clue").fill("whimsy")
    await card(bo, crossed).click()
    await bo.reload()
    await assert_in_sight(button(bo, "Give clue"), SHORT_PHONE)
    await button(bo, "Give clue").click()
    await says(ann, "Your guess: “whimsy”, 1.")
    await expect(button(ann, "End turn")).to_have_count(0)
    await reveal(ann, crossed)
    await reveal(ann, missed)
    await expect(ann.locator(".progress")).to_have_text("14 to find9 on your key7 turns")
    await expect(bo.locator(".progress")).to_have_text("14 to find8 on your key7 turns")
    await expect(card(ann, missed).locator(".plot-tried")).to_have_attribute("data-label", "You tried")
    await assert_accessible(ann)
    await assert_fits(ann)

    # The card is closed to Ann alone.
    await give_clue(ann, "nostalgia", 2)
    await expect(card(bo, missed)).to_have_accessible_name(
        re.compile("they tried it. You may still guess it.")
    )
    await reveal(bo, missed)
    await assert_accessible(bo)
    await confirm(bo, "End turn", "End our turn")
    await says(bo, "Give Ann a clue")
    await quick_turn(
        clients[1], clients[0], *(word for word in words(keys, None, "target") if word != crossed)
    )
    await says(bo, "Your key is cleared")
    await give_clue(ann, "zeal", 3)
    *rest, last = (word for word in words(keys, "target") if word != missed and keys["B"][word] != "target")
    for word in rest:
        await (await clients[1].sync()).act("reveal", card=list(keys["A"]).index(word))
    await reveal(bo, last)
    for page in (ann, bo):
        await says(page, "You all win!All 15 targets, with 4 turns to spare.")
    await expect(card(ann, crossed)).to_have_accessible_name(
        re.compile("A’s key: Stop card. .*B’s key: Target")
    )
    await assert_accessible(ann)

    await button(ann, "Look back at the game").click()
    debrief = ann.get_by_role("dialog")
    await expect(debrief).to_contain_text(f"Bo meant {crossed}.")
    await expect(debrief).to_contain_text(
        f"Ann tried “{missed}”, which was neutral.A neutral card ends the turn"
    )
    await button(debrief, "What does the computer think?").click()
    await expect(debrief).to_contain_text("The computer would have said")
    for _ in range(2):
        await button(debrief, "Next").click()
    await expect(debrief.locator(".ruled").nth(6)).to_contain_text("Ann found")
    await expect(debrief.get_by_text("A target is found for both sides")).to_have_count(1)
    history = await from_menu(bo, "History and records")
    await expect(history.locator(".records td")).to_have_text(
        ["Hard", "No", "1", "Won with 4 turns to spare"]
    )
    await expect(history.locator(".past-game")).to_contain_text("Won with 4 turns to spare (Hard)")


async def test_three_play_by_keyboard_and_big_screen_to_the_last_chance_and_a_watcher_joins(players):
    (ann, bo, cy), keys = await deal(players, "Ann", "Bo", "Cy", difficulty="hard")
    screen, page = await players.screen(ann.room), await players.page_of(cy)
    await button(screen, "Bo: give your clue").click()
    await give_clue(screen, "whimsy", 1)

    at = next(at for at, word in enumerate(keys["B"]) if keys["B"][word] == "target")
    word = list(keys["B"])[at]
    await tab_to(page, page.locator(".plot").first.and_(page.get_by_role("button")))
    for key in (*["ArrowDown"] * (at // 5), *["ArrowRight"] * (at % 5), "Enter"):
        await page.keyboard.press(key)
    await expect(card(screen, word)).to_have_accessible_name(f"{at + 1}: {word}. Pointed at by Cy.")
    await press(page, button(page, f"Reveal “{word}”"))
    await announces(page, f"Cy found “{word}”.")
    await announces(page, "14 targets are left to find.")
    await press(page, button(page, "End turn"))
    await announces(page, "7 turns are left.")

    for turn in range(7):
        await quick_turn(*((ann, bo), (bo, ann))[turn % 2], words(keys, "neutral", "neutral")[turn // 2])
    watcher = await players.join(ann.room, "Di")
    for table in (screen, watcher):
        await says(table, "Last chance!")
        await expect(keyed(table)).to_have_count(0)
        await expect(table.locator(".progress")).to_have_text("14 to findLast chance")
    await button(watcher, "Join side B").click()
    await reveal(watcher, words(keys, "target", "stop")[0])
    await reveal(page, fatal := words(keys, "target", "neutral")[0])
    await says(screen, f"“{fatal}” was not a target.The game is lost, with 2 of 15 targets found.")
    await expect(keyed(screen)).to_have_count(25)


async def test_b5_one_device_shows_a_sides_key_only_behind_a_cover_and_while_it_is_held(players):
    [host] = await players.seated("Ann", game="field", board="together")
    await host.act("add_guest", name="Bo")
    await host.act("start")
    page = await players.page_of(host)

    async def held(role):
        await button(page, "Hold to see the key").hover()
        await expect(keyed(page)).to_have_count(0)
        await page.mouse.down()
        await expect(page.locator(".progress")).to_contain_text("on your key")
        found = await page.get_by_label(f"Your key: {role}").locator(".plot-word").all_text_contents()
        await page.mouse.up()
        await expect(keyed(page)).to_have_count(0)
        await expect(page.locator(".progress")).not_to_contain_text("on your key")
        return found

    for giver, guesser, role in (("Bo", "Ann", "Neutral"), ("Ann", "Bo", "Stop card")):
        await button(page, f"{giver}: give your clue").click()
        await button(page, f"I’m {giver}").click()
        word, *_ = await held(role)
        await give_clue(page, "whimsy", 1)
        await button(page, "Back to the table").click()
        # The guesser may look at their own key, and cannot guess while they do.
        await button(page, f"{guesser}’s key").click()
        await button(page, f"I’m {guesser}").click()
        assert len(await held("Stop card")) == 3
        await expect(button(page, "Point at a card")).to_have_count(0)
        await button(page, "Hand back").click()
        await button(page, "Back to the table").click()
        await reveal(page, word)
    await says(page, f"“{word}” was a stop card.")


async def test_six_play_and_one_leaves_in_every_phase(players):
    (ann, bo, cy, di, ed, flo), keys = await deal(
        players, "Ann", "Bo", "Cy", "Di", "Ed", "Flo", difficulty="hard"
    )
    page = await players.page_of(ann)
    sides = page.locator(".lineups li")

    await leave(await players.page_of(cy))
    await expect(sides).to_have_count(5)
    await give_clue(page, "whimsy", 1)
    guesser = await players.page_of(di)
    await card(guesser, pointed := words(keys)[0]).and_(guesser.get_by_role("button")).click()
    await expect(card(page, pointed)).to_have_accessible_name(re.compile("Pointed at by Di"))
    await leave(guesser)
    await expect(card(page, pointed)).not_to_have_accessible_name(re.compile("Pointed"))
    await (await flo.sync()).act("reveal", card=list(keys["A"]).index(words(keys, "neutral", "neutral")[6]))
    for turn in range(7):
        await quick_turn(*((bo, ed), (ed, bo))[turn % 2], words(keys, "neutral", "neutral")[turn // 2])

    await says(page, "Last chance!")
    await leave(await players.page_of(flo))
    await expect(sides).to_have_count(3)
    await confirm(page, "Offer to end early", "End it")
    last = await players.page_of(bo)
    await confirm(last, "Agree to end", "End it")
    await says(page, "The game is unfinished.")
    await leave(last)
    await button(page, "Look back at the game").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Flo tried")


async def test_f22_a_double_tap_makes_one_move_and_costs_one_turn(players):
    (ann, bo), keys = await deal(players, "Ann", "Bo")
    page = await players.page_of(bo)
    await ann.act("give_clue", word="whimsy", number=1)
    # "End turn" appears beside "Reveal", and asks nothing once the clue's number is met.
    await card(page, words(keys, "target")[0]).and_(page.get_by_role("button")).click()
    await tap_quickly(button(page, re.compile("^Reveal")), count=2, gap=0.25)
    await says(page, "Guess again")
    await settled(page)
    assert [row["result"] for row in (await bo.sync())["together"]["record"]] == ["target"]
    await tap_quickly(button(page, "End turn"), count=2, gap=0.25)
    await says(page, "Give Ann a clue")
    await settled(page)
    assert ((game := (await bo.sync())["together"])["turns_left"], len(game["turns"])) == (8, 1)
    await expect(page.locator(".numbers :checked")).to_have_count(0)


async def test_alone_the_computer_begins_when_asked_and_then_guesses(players):
    client = await players.client().create("Ann", solo="together")
    page = await players.page_of(client)
    await button(page, re.compile(r"^Let \w+ begin")).click()
    await says(page, "Your guess:")
    while (await client.sync())["together"]["phase"] != "over":
        game = client["together"]
        if client.seat not in game["awaited"]:
            await client.until(lambda game=game: client["together"]["turn"] > game["turn"])
        elif game["phase"] == "clue":
            await client.act("give_clue", word="whimsy", number=1)
        else:
            closed = [a or b == "target" for a, b in zip(*game["guessed"].values(), strict=True)]
            await client.act("reveal", card=closed.index(False))
    await button(page, "Look back at the game").click()
    await button(page, "What does the computer think?").click()
    await expect(page.get_by_role("dialog")).to_contain_text("The computer meant")


async def test_the_lesson_teaches_whose_key_counts_and_that_a_miss_closes_one_way(players):
    page = await players.open("learn/together")
    await button(page, "animal 2").click()
    await expect(page.locator(".coach")).to_contain_text("zebra, which is a stop card")
    await button(page, "ocean 2").click()
    await expect(card(page, "whale")).to_have_accessible_name("1: whale. Found.")
    for wrong, right, lesson in (
        ("tent", "onion", "a target on theirs"),
        ("tent", "penguin", "still open to you"),
    ):
        await button(page, "Next").click()
        await reveal(page, wrong)
        await expect(page.locator(".coach")).to_contain_text("stop card on their key")
        await reveal(page, right)
        await expect(page.locator(".coach")).to_contain_text(lesson)
    await assert_accessible(page)
    await button(page, "Next").click()
    await expect(page.get_by_text("Find all 15 targets in nine turns.")).to_be_visible()


async def test_the_companion_holds_each_sides_key_and_checks_guesses_through_a_reload(players):
    page = await players.open("companion/together")
    await page.get_by_role("radio", name="Easy").check()
    await button(page, "Deal both keys").click()
    await button(page, "Side B’s key").click()
    await button(page, "Hold to see the key").hover()
    await expect(keyed(page)).to_have_count(0)
    await page.mouse.down()
    await expect(page.get_by_label("Side B’s key: Target")).to_have_count(9)
    [target, *_], [stop, *_] = [
        await page.get_by_label(f"Side B’s key: {role}").locator(".plot-word").all_text_contents()
        for role in ("Target", "Stop card")
    ]
    await page.mouse.up()
    await button(page, "Hand back").click()

    await page.get_by_role("radio", name="Side B").check()
    await page.get_by_label("The clue").fill("whimsy")
    await page.get_by_role("radio", name="2", exact=True).check()
    await button(page, "Record the clue").click()
    await reveal(page, target)
    await expect(page.locator(".progress")).to_have_text("14 to find11 turns")
    await page.reload()
    await reveal(page, stop)
    await says(page, f"“{stop}” was a stop card.")
    await button(page, "Undo").click()
    await button(page, "End turn").click()
    await says(page, "Side A gives the next clue.")
    await expect(keyed(page)).to_have_count(0)


async def test_the_print_page_covers_the_keys_and_saves_them_apart(players):
    page = await players.open("print")
    await page.get_by_role("radio", name="Field together").check()
    pages = page.get_by_label("Page", exact=True)
    await expect(pages).to_contain_text("10. Side B’s key")
    await pages.select_option(index=9)
    await expect(button(page, re.compile("^Covered"))).to_be_visible()
    async with page.expect_download() as started:
        await button(page, "Keys only").click()
    assert (await started.value).suggested_filename == "wordmeadow-together-keys.pdf"
