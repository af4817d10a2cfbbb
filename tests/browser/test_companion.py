from playwright.async_api import expect

from tests.browser.looks import assert_fits, assert_looks_right
from tests.browser.players import button

WORDS = ["anchor", "violin", "desert", "pepper", "castle", "rocket", "pillow", "tiger", "window"]


async def says(page, sentence):
    await expect(page.get_by_role("heading", level=1)).to_have_text(sentence)


async def confirm(page, name):
    await button(page, name).click()
    await button(page.get_by_role("dialog"), name).click()


async def seat(page, *names):
    for number, name in enumerate(names, 1):
        await page.get_by_label(f"Player {number}", exact=True).fill(name)


async def check(page, *counts):
    for count, question in zip(counts, ("How many cards were right?", "Second attempt"), strict=False):
        await button(page.get_by_role("group", name=question), f"{count} right").click()


async def give(page, word, number):
    await page.get_by_label("The clue").fill(word)
    await page.get_by_label(str(number), exact=True).check()
    await button(page, "Record the clue").click()


async def reveal(page, word):
    await page.get_by_role("button", name=f": {word}.").click()
    await button(page, f"Reveal “{word}”").click()
    await expect(page.get_by_label(f": {word}. Revealed")).to_be_visible()


async def test_a_whole_game_of_clover_is_scored_through_a_slip_a_remake_and_a_reload(players):
    page = await players.open("companion")
    await page.get_by_role("link", name="Keep score for Clover").click()
    await seat(page, "Ann", "Ben", "Wolfeschlegelsteinhausen")
    await page.get_by_label("Who presents first").select_option(label="Ben")
    await assert_looks_right(page)
    await button(page, "Start").click()

    await says(page, "Ben presents.")
    await expect(page.get_by_text("Wolfeschlegelsteinhausen has the final say.")).to_be_visible()
    await check(page, 4)
    await says(page, "Perfect! 6 points.")
    await button(page, "Next: Wolfeschlegelsteinhausen").click()
    await check(page, 2)
    await expect(button(page, "1 right")).to_be_disabled()
    await assert_looks_right(page)
    await page.reload()
    await button(page.get_by_role("group", name="Second attempt"), "3 right").click()
    await says(page, "3 points.")
    await button(page, "Undo").click()
    await button(page, "4 right").click()
    await says(page, "4 points.")
    await button(page, "Next: Ann").click()

    await check(page, 0, 0)
    await says(page, "0 points.")
    await confirm(page, "Remake")
    await check(page, 1, 3)
    await button(page, "Finish the game").click()
    await says(page, "You scored 13 points of 18.")
    await expect(page.get_by_role("rowheader", name="Ann")).to_contain_text("(remade)")
    await assert_looks_right(page)

    await button(page, "Play again").click()
    await page.reload()
    await button(page, "Start").click()
    for _ in range(3):
        await check(page, 4)
        await page.get_by_role("button", name="Next").or_(button(page, "Finish the game")).click()
    await expect(page.get_by_role("main").get_by_text("A new record! The old one was 13.")).to_be_visible()
    await expect(page.get_by_role("table", name="Records").get_by_role("cell")).to_have_text(
        ["3", "1", "2", "18"]
    )


async def test_c25_puzzle_night_shows_no_points_and_the_judge_is_at_hand(players):
    page = await players.open("companion/clover")
    await seat(page, "Ann", "Ben")
    await page.get_by_label("Puzzle night").check()
    await button(page, "Start").click()

    await button(page, "Ask the judge").click()
    for label, word in (("The clue", "baker"), ("One keyword", "bake"), ("The other", "morning")):
        await page.get_by_label(label, exact=True).fill(word)
    await button(page, "Judge the clue").click()
    await expect(page.get_by_text("Not allowed. That is in the same word family as “bake”.")).to_be_visible()
    await assert_looks_right(page)
    await button(page, "Close").click()

    await check(page, 4)
    await page.get_by_role("button", name="Next").click()
    await check(page, 1, 2)
    await button(page, "Finish the game").click()
    await says(page, "That was the last puzzle.")
    assert not any(map(str.isdigit, await page.get_by_role("main").inner_text()))


async def test_a_whole_game_of_field_is_recorded_and_its_key_shows_only_while_held(players):
    page = await players.open("companion/field")
    await page.get_by_label("The words on the cards").fill(", ".join(WORDS))
    await button(page, "Deal a key").click()
    await says(page, "It’s Team A’s turn.")
    await assert_looks_right(page)

    keyed = page.get_by_label("Key:")
    await button(page, "Captains: see the key").click()
    await button(page, "Hold to see the key").hover()
    await expect(keyed).to_have_count(0)
    await page.mouse.down()
    await expect(keyed).to_have_count(9)
    labels = [await card.get_attribute("aria-label") for card in await keyed.all()]
    await page.mouse.up()
    await expect(keyed).to_have_count(0)
    await button(page, "Hand back").click()
    a, b = (
        [word for word, label in zip(WORDS, labels, strict=True) if team in label] for team in ("m A", "m B")
    )

    await give(page, "sandcastle", 1)
    await button(page, "Ask the judge").click()
    await button(page, "Judge the clue").click()
    await expect(page.get_by_text("Not allowed. Your clue has “castle” inside it")).to_be_visible()
    await button(page, "Close").click()
    await confirm(page, "Strike the clue")
    await give(page, "first", 2)
    await reveal(page, a[0])
    await button(page, "End turn").click()
    await says(page, "It’s Team B’s turn.")
    await page.reload()
    await give(page, "next", 3)
    await reveal(page, b[0])
    await reveal(page, a[1])
    await give(page, "last", 1)
    await reveal(page, a[2])

    await says(page, "Team A wins.")
    results = page.get_by_role("table", name="Record of guesses").locator("td:last-child")
    await expect(results).to_have_text(["Struck out", "Team A", "Stopped", "Team B", "Team A", "Team A"])
    await assert_looks_right(page)


async def test_a_step_that_cannot_reach_the_server_loses_nothing(players):
    page = await players.open("companion/field")
    await page.get_by_label("5 × 5").check()
    await button(page, "Deal a key").click()
    await expect(page.get_by_label("25: card 25.")).to_be_visible()
    await assert_fits(page)

    await page.context.set_offline(True)
    await give(page, "ocean", "unlimited")
    await expect(page.get_by_role("alert")).to_contain_text("The server did not answer")
    await page.context.set_offline(False)
    await button(page, "Record the clue").click()
    await expect(page.get_by_role("heading", level=1)).to_contain_text("“ocean”, unlimited")
    await expect(button(page, "End turn")).to_be_disabled()


async def test_fields_set_up_outlasts_a_reload(players):
    page = await players.open("companion/field")
    await page.get_by_label("5 × 5").check()
    await page.get_by_role("textbox").fill(", ".join(WORDS))
    await page.reload()
    await expect(page.get_by_label("5 × 5")).to_be_checked()
    await expect(page.get_by_role("textbox")).to_have_value(", ".join(WORDS))


async def test_the_records_go_to_a_file_and_come_back_on_a_phone_that_has_forgotten_them(players):
    page = await players.open("companion/clover")
    await seat(page, "Ann", "Ben")
    await button(page, "Start").click()
    for way_on in ("Next: ", "Finish"):
        await check(page, 4)
        await page.get_by_role("button", name=way_on).click()
    async with page.expect_download() as started:
        await button(page, "Save the records to a file").click()
    saved = (await (await started.value).path()).read_bytes()

    await page.evaluate("localStorage.clear()")
    await page.reload()
    cells = page.get_by_role("table", name="Records").get_by_role("cell")

    async def load(name, content):
        async with page.expect_file_chooser() as choosing:
            await button(page, "Load records from a file").click()
        await (await choosing.value).set_files({"name": name, "mimeType": "text/plain", "buffer": content})

    for name, content in (("photo.jpg", b"\xff\xd8"), ("edited.json", saved.replace(b"12", b"13"))):
        await load(name, content)
        await expect(page.get_by_role("alert")).to_contain_text(f"“{name}” is not a file of records")
        await load("records.json", saved)
        await expect(page.get_by_role("alert")).to_have_count(0)
        await expect(cells).to_have_text(["2", "1", "1", "12"])
    await assert_looks_right(page)


async def test_c26_c27_a_big_tables_makers_take_turns_and_its_records_stand_apart(players):
    page = await players.open("companion/clover")
    for _ in range(4):
        await button(page, "Add a player").click()
    await seat(page, *"ABCDEFG")
    await page.get_by_label("Makers").select_option(label="1")
    await page.get_by_role("switch", name="Short list").check()
    for maker in "AB":
        await button(page, "Start").click()
        await expect(page.get_by_text(f"{maker} makes the puzzle this time.")).to_be_visible()
        await check(page, 4)
        await button(page, "Finish the game").click()
        await button(page, "Play again").click()
        await page.reload()
    await expect(page.get_by_role("table", name="Records").get_by_role("cell")).to_have_text(
        ["71 makerShort list", "1", "2", "6"]
    )
    await assert_fits(page)
