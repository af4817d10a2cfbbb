"""An event of 30, from the code to the export. Three pupils have pages, and the rest sockets."""

import asyncio
import csv
import io
import re
from collections import Counter

from playwright.async_api import expect

from tests.browser.looks import assert_accessible, assert_fits
from tests.browser.players import button, from_menu
from tests.support.events import Crowd
from tests.support.table import CLUES

LAPTOP = (1280, 720)
WORDS = (
    *("volcano", "lava", "crater", "magma", "ash", "island", "plate", "fault", "river", "glacier"),
    *("desert", "canyon", "forest", "valley", "cliff", "delta", "ocean", "tide", "storm", "cloud"),
    *("fossil", "cave", "summit", "marsh", "coral"),
)


async def open_event(players, crowd):
    """The teacher's way in, from the home page. Returns their page."""
    teacher = crowd.organiser = crowd.device()
    await teacher.call("GET", "api/hello")
    page = await players.open(size=LAPTOP, client=teacher)
    await page.get_by_role("link", name="Run a class or a big event").click()
    await button(page, "Open a new event").click()
    await expect(page.locator(".gathering .code")).to_be_visible()
    crowd.code = await page.locator(".gathering .code").text_content()
    crowd.event = teacher.event = re.search(r"#/event/(\w+)", page.url)[1]
    return page


async def join_by_code(players, crowd, name):
    """Returns the pupil's page. Their device is also one of the crowd's, so that a socket can play for it."""
    phone = crowd.people[name] = crowd.device()
    await phone.call("GET", "api/hello")
    page = await players.open(client=phone)
    await page.locator(".code-input").fill(crowd.code.lower())
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="Welcome")).to_be_visible()
    await page.get_by_label("Your name").fill(name)
    await button(page, "Join").click()
    await expect(page.locator(".event-place h1")).to_contain_text(name)
    await phone.follow()
    return page


def clue_boxes(page):
    return page.locator(".clue-form").get_by_role("textbox")


def card_of(teacher, name):
    return teacher.locator(".event-table").filter(has=teacher.get_by_text(name, exact=True))


async def test_a_class_of_30_plays_its_own_25_words_from_the_code_to_the_export_through_a_restart(players):
    async with Crowd(players.server.url) as crowd:
        teacher = await open_event(players, crowd)
        await button(teacher, re.compile("^Words")).click()
        await button(teacher, "Use your own words").click()
        await teacher.get_by_role("dialog").get_by_role("textbox").fill("\n".join(WORDS))
        await button(teacher, "Preview").click()
        await button(teacher, "Use these words").click()
        await expect(button(teacher, re.compile("^Words"))).to_contain_text("25 words")

        pages = {name: await join_by_code(players, crowd, name) for name in ("Ada", "Ben", "Cy")}
        await crowd.admit(*(f"Pupil {number}" for number in range(4, 31)))
        await expect(teacher.get_by_text("30 people have joined")).to_be_visible()
        await assert_accessible(teacher)
        await button(teacher, "Form tables").click()
        await expect(teacher.locator(".event-table")).to_have_count(6)
        for name, page in pages.items():
            number = await page.locator(".table-number").text_content()
            await expect(card_of(teacher, name)).to_contain_text(f"Table {number}")
        await assert_accessible(pages["Ada"])

        await button(teacher, "Start Clover").click()
        ada, typed = pages["Ada"], ("jubilee", *CLUES[1:])
        await clue_boxes(ada).first.fill(typed[0])
        await button(teacher, "Pause").click()
        await button(teacher, "Message").click()
        await teacher.get_by_label("A line for every phone").fill("Eyes <b>front</b>")
        await teacher.keyboard.press("Enter")
        for page in pages.values():
            await expect(page.get_by_role("heading", name="Paused")).to_be_visible()
            await expect(page.get_by_text("The organiser says: Eyes <b>front</b>")).to_be_visible()
        await expect(clue_boxes(ada)).to_have_count(0)

        await asyncio.to_thread(players.server.restart)
        await asyncio.gather(*(phone.follow() for phone in crowd.people.values()))
        await expect(teacher.get_by_role("heading", name="Round 1 is paused")).to_be_visible()
        await button(teacher, "Resume").click()
        await expect(clue_boxes(ada).first).to_have_value(typed[0])
        tables = await crowd.sit()
        cards = (card for phone in crowd.people.values() for card in phone["you"]["hand"]["square"])
        assert {word for card in cards for word in card} == set(WORDS)
        others = (phone for name, phone in crowd.people.items() if name != "Ada")
        await asyncio.gather(*(phone.act("write", clues=CLUES) for phone in others))
        await expect(card_of(teacher, "Ada")).to_contain_text("4 of 5 done")
        await expect(card_of(teacher, "Ada").locator(".awaited")).to_have_text("Ada")
        await assert_accessible(teacher)
        await assert_fits(teacher)
        for side, clue in enumerate(typed):
            await clue_boxes(ada).nth(side).fill(clue)
        await ada.locator(".clue-form [type=submit]").click()
        await expect(card_of(teacher, "Ada")).to_contain_text("Solving puzzle 1 of 5")

        await card_of(teacher, "Ada").click()
        await teacher.get_by_role("link", name="Look in").click()
        await expect(teacher.locator(".clover-table")).to_be_visible()
        await teacher.get_by_role("link", name="All tables").click()

        async def play(table, *puzzles):
            for phone in table:
                await phone.sync()
            return sum([await table.solve(*rights) for rights in puzzles])

        # The first table finishes, and the bell rings on the others after one puzzle.
        points = await asyncio.gather(play(tables[0], *[(4,)] * 5), *(play(t, (2, 3)) for t in tables[1:]))
        assert sum(points) == 45
        await expect(teacher.locator(".event-table").first).to_contain_text("Finished")
        await button(teacher, "End the round").click()
        await button(teacher.get_by_role("dialog"), "End the round").click()
        await expect(teacher.get_by_role("heading", name="Round 1 is over")).to_be_visible()

        await teacher.get_by_role("link", name="Results").click()
        await expect(teacher.get_by_text("45 of 60 points")).to_be_visible()
        await expect(teacher.locator(".hard-words tr").first).to_contain_text(re.compile("|".join(WORDS)))
        await teacher.get_by_label("jubilee").check()
        await button(teacher, "Show the chosen (1)").click()
        await expect(teacher.get_by_role("dialog")).to_contain_text("Ada’s puzzle")
        await button(teacher, "Done").click()
        async with teacher.expect_download() as download:
            await teacher.get_by_role("link", name="Download the clues (CSV)").click()
        text = (await (await download.value).path()).read_text(encoding="utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(text)))
        assert Counter(row["writer"] for row in rows) == dict.fromkeys(crowd.people, 4)
        assert tuple(row["clue"] for row in rows if row["writer"] == "Ada") == typed

        await teacher.get_by_role("link", name="All tables").click()
        await button(teacher, "Next round").click()
        await button(teacher, "Draw new tables").click()
        await expect(ada.locator(".table-number")).to_be_visible()
        await button(teacher, "Start Clover").click()
        for page in pages.values():
            await expect(clue_boxes(page)).to_have_count(4)

        await button(await from_menu(teacher, "Delete everything"), "Delete everything").click()
        await expect(ada.get_by_text("This event does not exist")).to_be_visible()


async def test_an_organiser_on_a_second_device_seats_renames_moves_and_removes_people(players):
    async with Crowd(players.server.url) as crowd:
        first = await open_event(players, crowd)
        await first.get_by_label("Field").check()
        await button(first, re.compile("^Options")).click()
        await first.get_by_label("People at each table").select_option("4")
        await first.get_by_label("Together").check()
        await expect(first.get_by_role("group", name="Difficulty")).to_be_visible()
        await button(first, "Done").click()
        await button(await from_menu(first, "Your private link"), "Show it").click()
        link = await first.get_by_role("textbox", name="Your private link").input_value()
        teacher = await players.open(link.partition("#/")[2])
        await expect(teacher).to_have_url(re.compile(f"#/event/{crowd.event}$"))
        await first.close()

        await crowd.admit(*(f"Pupil {number}" for number in range(7)))
        await button(teacher, "Add someone with no device").click()
        await teacher.get_by_role("dialog").get_by_label("Name").fill("Gus")
        await teacher.keyboard.press("Enter")
        await button(teacher, re.compile("^Start")).click()
        await expect(teacher.locator("[data-state=playing]")).to_have_count(2)

        late = await join_by_code(players, crowd, "Rude name")
        await button(teacher, "Rude name").click()
        await teacher.get_by_role("dialog").get_by_label("Name").fill("Dee")
        await button(teacher, "Rename").click()
        await expect(late.locator(".event-place h1")).to_contain_text("Dee")
        await button(teacher, "Find them a table").click()
        await expect(late.locator(".bar")).to_contain_text("Table 1")

        async def sheet_of(name):
            await card_of(teacher, name).click()
            await button(teacher.get_by_role("dialog"), re.compile(f"^{name}")).click()

        await sheet_of("Dee")
        await button(teacher, re.compile("^Table 2, with")).click()
        await expect(late.locator(".bar")).to_contain_text("Table 2")
        gone = next(name for name in (await crowd.organiser.get())["tables"][1]["names"] if "Pupil" in name)
        await sheet_of(gone)
        await button(teacher, f"Go on without {gone}").click()
        await button(late, "Take that seat").click()
        await expect(card_of(teacher, "Dee").locator(".watching")).to_have_text([gone])

        await sheet_of("Dee")
        await button(teacher, "Remove from the event").click()
        await expect(teacher.get_by_role("heading", name="Remove Dee?")).to_be_visible()
        await button(teacher, "Remove from the event").click()
        await expect(late.get_by_text("You are no longer in this event.")).to_be_visible()

        await late.get_by_label("Your name").fill("Gus")
        await button(late, "Join").click()
        await button(late, "That is me, on another device").click()
        await button(teacher, "Refuse").click()
        await expect(late.get_by_text("The organiser did not agree to that.")).to_be_visible()
        await button(late, "That is me, on another device").click()
        await button(teacher, "Move them to it").click()
        await expect(late.locator(".bar")).to_contain_text("Table")
