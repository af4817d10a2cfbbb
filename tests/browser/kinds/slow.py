import re

from playwright.async_api import expect

from tests.browser.clover import arrange
from tests.browser.kinds import clover
from tests.browser.players import button

NAMES = clover.NAMES
SETTINGS = {"game": "clover", "slow": True}
SECRET_IS_DRAWN = clover.SECRET_IS_DRAWN

uncover = clover.uncover


async def ask(page, name):
    await button(page, f"Pass to {name}").click()


async def play(group):
    pairs = {name: await clover.write_clues(group, name) for name in NAMES}
    await group.until(lambda game: all(puzzle["finished_writing"] for puzzle in game["puzzles"]))
    for solver, maker in (NAMES, NAMES[::-1]):
        page = await _open(group, solver, maker)
        async with group.offline(solver):
            await arrange(page, pairs[maker])
        await _open(group, solver, maker)
        async with group.offline(solver):
            await button(page, "Check the cards").click()
        await group.until(lambda game, seat=group.seats[solver]: seat not in game["awaited"])
    assert group.game["total"] == 12


async def _open(group, solver, maker):
    page = await group.in_private(solver)
    await button(page, re.compile(f"^(Solve|Carry on with) .?{maker}")).click()
    await expect(page.locator(".tray")).to_be_visible()
    return page
