"""Take the manual's screenshots from real games: `python -m tools.pictures`."""

import asyncio
import io
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page, async_playwright

from tests.browser import clover
from tests.browser.conftest import FLAGS
from tests.browser.looks import settle
from tests.browser.players import Players
from tests.browser.taps import settled
from tests.support.server import Server
from tools.system_packages import chromium
from wordmeadow.bots.clover import write_clues
from wordmeadow.bots.suggestions import suggestions
from wordmeadow.rules.clover.cards import Card
from wordmeadow.rules.clover.view import HandView
from wordmeadow.words.languages import DEFAULT

PICTURES = Path(__file__).parents[1] / "docs/pictures"
NAMES = ("Ann", "Bo", "Cy", "Di")
GAP = 32


async def shot(page: Page) -> Image.Image:
    await page.wait_for_load_state("networkidle")
    await settle(page)
    await settled(page)
    return Image.open(io.BytesIO(await page.screenshot()))


def save(name: str, *shots: Image.Image) -> None:
    picture = Image.new("RGBA", (sum(each.width + GAP for each in shots) - GAP, shots[0].height))
    for place, each in enumerate(shots):
        picture.paste(each, (place * (each.width + GAP), 0))
    picture.save(PICTURES / f"{name}.webp", quality=88)


def clues_for(square: tuple[Card, ...]) -> tuple[str, ...]:
    return write_clues(HandView(0, square, (), finished=False), "sharp", Random(), DEFAULT)


async def play_clover(players: Players) -> list[Image.Image]:
    ann, bo, cy = await clover.deal(players, *NAMES[:3])
    screen = await players.screen(ann.room)
    phone = await players.page_of(bo, device_scale_factor=1.5)
    for side, clue in enumerate(clues_for(bo["you"]["hand"]["square"])[:3]):
        await clover.clue_inputs(phone).nth(side).fill(clue)
    await phone.locator(".ruling > .icon").nth(2).wait_for()
    writing = await shot(phone)
    await ann.act("write", clues=clues_for(ann["you"]["hand"]["square"]))
    await cy.send({"type": "note", "seat": cy.seat, "game": 1, "turn": 0, "clues": ["first", "", "", ""]})
    await screen.locator(".grown").nth(4 + 3).wait_for()
    save("big-screen-writing", await shot(screen))

    for client in (bo, cy):
        await client.act("write", clues=clues_for(client["you"]["hand"]["square"]))
    layout = await clover.lay_over_socket(cy, ann)
    for card, rotation in layout[2:]:
        await cy.act("place", card=card, slot=None, rotation=rotation)
    await phone.locator(".tray .card").nth(2).wait_for()
    await cy.send({"type": "point", "seat": cy.seat, "game": 1, "turn": 1, "card": layout[2][0]})
    await screen.locator(".held").wait_for()
    save("big-screen", await shot(screen))
    await phone.locator(f'[data-card="{layout[3][0]}"] .word-text').first.click()
    return [writing, await shot(phone)]


async def play_field(players: Players) -> list[Image.Image]:
    ann, _, cy, _ = await players.seated(*NAMES, game="field")
    await ann.act("start")
    words, key = ann["field"]["words"], ann["you"]["key"]
    meant = [word for word, role in zip(words, key, strict=True) if role == "A"][:2]
    await ann.act(
        "give_clue", word=next(suggestions(meant, [w for w in words if w not in meant], DEFAULT)), number=2
    )
    await cy.act("reveal", card=words.index(meant[0]))
    guesser = await players.page_of(cy, device_scale_factor=1.5)
    captain = await players.page_of(ann, device_scale_factor=1.5, color_scheme="dark")
    await guesser.locator(".plot").nth(words.index(meant[1])).click()
    await captain.locator(".plot .avatar").wait_for()
    return [await shot(guesser), await shot(captain)]


async def main() -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        with TemporaryDirectory() as data, Server(data) as server:
            async with Players(browser, server) as players:
                save("phones", *await play_clover(players), *await play_field(players))


if __name__ == "__main__":
    asyncio.run(main())
