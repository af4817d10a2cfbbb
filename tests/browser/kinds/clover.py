import re

from playwright.async_api import expect

from tests.browser.clover import arrange, clue_inputs, pairs_on
from tests.browser.players import button
from tests.support.table import CLUES

NAMES = ("Ann", "Bo")
SETTINGS = {"game": "clover"}
SECRET_IS_DRAWN = "document.querySelector('.clover-writing .card, .clue-form')"


async def ask(page, name):
    await button(page, re.compile(f"^{name}: write")).click()


async def uncover(page):
    await expect(clue_inputs(page)).to_have_count(4)


async def play(group):
    pairs = {}
    for name in NAMES:
        seat = group.seats[name]
        pairs[seat] = await write_clues(group, name)
        await group.until(lambda game, seat=seat: game["phase"] != "writing" or seat not in game["awaited"])
    for _ in NAMES:
        maker = (await group.until(lambda game: game["phase"] == "solving"))["puzzle"]["maker"]
        [solver] = (name for name in NAMES if group.seats[name] != maker)
        await _solve(group, solver, pairs[maker])
        async with group.offline(group.name_of(maker)) as page:
            await button(page, re.compile("^(Next puzzle|Finish the game)$")).click()
        await group.until(lambda game: game["phase"] != "reveal")
    assert group.game["total"] == 12


async def write_clues(group, name):
    pairs = await pairs_on(await group.in_private(name))
    async with group.offline(name) as page:
        for side in (0, 1):
            await clue_inputs(page).nth(side).fill(CLUES[side])
    await group.in_private(name)
    for side in (0, 1):
        await expect(clue_inputs(page).nth(side)).to_have_value(CLUES[side])
    async with group.offline(name):
        for side in (2, 3):
            await clue_inputs(page).nth(side).fill(CLUES[side])
        await button(page, "Done").click()
    return pairs


async def _solve(group, solver, pairs):
    assert group.game["puzzle"]["clues"] == list(CLUES)
    async with group.offline(solver) as page:
        await arrange(page, pairs)
    await group.until(lambda _: None not in group.host["draft"]["slots"])
    async with group.offline(solver):
        await button(page, "Check the cards").click()
    await group.until(lambda game: game["phase"] == "reveal")
