"""Playing Clover as a person does: by what the page shows, and through its controls."""

import re

from playwright.async_api import expect

from tests.browser.players import button
from tests.browser.playing import says
from tests.support.arrangements import layout_from, with_right
from tests.support.table import CLUES


def card_with(page, keyword):
    return page.locator(".card").filter(has=page.get_by_text(keyword, exact=True))


def keyword_on(page, keyword):
    return page.locator(".card").get_by_text(keyword, exact=True)


def clue_inputs(page):
    return page.locator(".clue-form").get_by_role("textbox")


async def pairs_on(page):
    """The two keywords beside each of a maker's inputs."""
    await expect(clue_inputs(page)).to_have_count(4)
    keywords = await page.locator(".clue-form .keyword").all_text_contents()
    return [keywords[side * 2 : side * 2 + 2] for side in range(4)]


async def write(page):
    pairs = await pairs_on(page)
    for side, clue in enumerate(CLUES):
        await clue_inputs(page).nth(side).fill(clue)
    await button(page, "Done").click()
    return pairs


async def edge_of(page, kind, text):
    """On which edge a keyword (".edge") or a clue (".clue") is drawn, counting clockwise from the top."""
    classes = await page.locator(kind).filter(has=page.get_by_text(text, exact=True)).get_attribute("class")
    return int(re.search(r"edge-(\d)", classes)[1])


async def turns_to_face(page, keyword, clue):
    """The clockwise quarter turns that would bring a keyword to the edge on which a clue is drawn."""
    return (await edge_of(page, ".clue", clue) - await edge_of(page, ".edge", keyword)) % 4


async def place(page, pairs, slot, *, spoil=False):
    """Tap a keyword of the card that belongs in a slot, and then its place beside its clue."""
    keyword = pairs[slot][0]
    await keyword_on(page, keyword).click()
    await button(page, re.compile(f"by {CLUES[slot]}, in slot {slot + 1}")).click()
    if spoil:
        await card_with(page, keyword).click()


async def arrange(page, pairs, *, wrong=(), slots=range(4)):
    for slot in slots:
        await place(page, pairs, slot, spoil=slot in wrong)


async def deal(players, *names, **settings):
    """Clients at the start of a game, in which the first of them presents first."""
    clients = await players.seated(*names, **settings)
    await clients[0].act("configure", first=clients[0].seat)
    await clients[0].act("start")
    for client in clients:
        await client.sync()
    return clients


async def write_over_sockets(clients, clues=CLUES):
    """Returns the first maker's pairs."""
    for client in clients:
        await client.act("write", clues=clues)
    square = (await clients[0].sync())["you"]["hand"]["square"]
    return [[square[side][side], square[(side + 1) % 4][side]] for side in range(4)]


async def lay_over_socket(solver, maker, *, right=4):
    """Put all but the locked cards in their slots, the last `4 - right` of them turned wrong."""
    square = (await maker.sync())["you"]["hand"]["square"]
    arrangement = with_right(layout_from(square, (await solver.sync())["clover"]["puzzle"]["cards"]), right)
    for slot, (card, rotation) in enumerate(arrangement):
        if slot not in solver["draft"]["locked"]:
            await solver.act("place", card=card, slot=slot, rotation=rotation)
    return arrangement


async def solving(players, *names, **options):
    """The first puzzle is on the table, and the second player has a page."""
    clients = await deal(players, *names)
    pairs = await write_over_sockets(clients)
    page = await players.page_of(clients[1], **options)
    await says(page, "Solve")
    return clients, pairs, page
