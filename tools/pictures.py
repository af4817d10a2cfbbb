"""Take the manual's screenshots from real games: `python -m tools.pictures`."""

import asyncio
import io
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Page, async_playwright

from tests.browser import clover, together
from tests.browser.conftest import FLAGS
from tests.browser.looks import settle
from tests.browser.players import Players
from tests.browser.taps import settled
from tests.support.client import Client
from tests.support.server import Server
from tools.system_packages import chromium
from wordmeadow.bots.clover import write_clues
from wordmeadow.bots.suggestions import suggestions
from wordmeadow.rules.clover.cards import Card
from wordmeadow.rules.clover.view import HandView
from wordmeadow.words.languages import DEFAULT, Language, language_for

PICTURES = Path(__file__).parents[1] / "docs/pictures"
NAMES = ("Ann", "Bo", "Cy", "Di")
GAP = 32
SHARPNESS = 1.25


async def shot(page: Page) -> Image.Image:
    await page.wait_for_load_state("networkidle")
    await settle(page)
    await settled(page)
    return Image.open(io.BytesIO(await page.screenshot()))


def save(name: str, *shots: Image.Image) -> None:
    picture = Image.new("RGBA", (sum(each.width + GAP for each in shots) - GAP, shots[0].height))
    for place, each in enumerate(shots):
        picture.paste(each, (place * (each.width + GAP), 0))
    picture.save(PICTURES / f"{name}.webp", quality=80, method=6)


def clues_for(square: tuple[Card, ...]) -> tuple[str, ...]:
    return write_clues(HandView(0, square, (), finished=False), "sharp", Random(), DEFAULT)


def clue_for(meant: list[str], board: list[str], language: Language = DEFAULT) -> str:
    return next(suggestions(meant, [word for word in board if word not in meant], language))


async def phone_of(players: Players, client: Client, ready: str, **options: str) -> Page:
    """The client's page, once it shows the selector `ready`."""
    page: Page = await players.open(
        f"room/{client.room}", client=client, device_scale_factor=SHARPNESS, **options
    )
    await page.locator(ready).first.wait_for()
    return page


async def play_clover(players: Players) -> list[Image.Image]:
    ann, bo, cy = await clover.deal(players, *NAMES[:3])
    screen = await players.screen(ann.room)
    phone = await phone_of(players, bo, ".clue-form")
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


async def play_field(players: Players, code: str = "en") -> list[Image.Image]:
    ann, _, cy, _ = await players.seated(*NAMES, game="field", language=code)
    await ann.act("start")
    words, key = ann["field"]["words"], ann["you"]["key"]
    meant = [word for word, role in zip(words, key, strict=True) if role == "A"][:2]
    await ann.act("give_clue", word=clue_for(meant, words, language_for(code)), number=2)
    await cy.act("reveal", card=words.index(meant[0]))
    guesser = await phone_of(players, cy, ".plot", locale=code)
    captain = await phone_of(players, ann, ".plot", locale=code, color_scheme="dark")
    await guesser.locator(".plot").nth(words.index(meant[1])).click()
    await captain.locator(".plot .avatar").wait_for()
    return [await shot(guesser), await shot(captain)]


async def play_together(players: Players, code: str = "en") -> list[Image.Image]:
    """The side that gave the second clue, and the side that guesses at it."""
    (ann, bo), keys = await together.deal(players, *NAMES[:2], language=code)
    board, language = ann["together"]["words"], language_for(code)
    first, second = together.words(keys, on_a="target")[:2], together.words(keys, "neutral", "target")[:2]
    await ann.act("give_clue", word=clue_for(first, board, language), number=2)
    await bo.sync()
    for word in first:
        await bo.act("reveal", card=board.index(word))
    await bo.act("stop")
    await bo.act("give_clue", word=clue_for(second, board, language), number=2)
    await (await ann.sync()).act("reveal", card=board.index(second[0]))
    return [await shot(await phone_of(players, client, ".plot", locale=code)) for client in (bo, ann)]


async def write_in(players: Players, code: str, *names: str) -> Image.Image:
    maker, _ = await clover.deal(players, *names, language=code)
    return await shot(await phone_of(players, maker, ".clue-form", locale=code))


async def main() -> None:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        with TemporaryDirectory() as data, Server(data) as server:
            async with Players(browser, server) as players:
                sides = await play_together(players)
                save("together", *sides)
                save("phones", *await play_clover(players), *await play_field(players), sides[0])
                save(
                    "languages",
                    (await play_field(players, "de"))[0],
                    await write_in(players, "ja", "さくら", "ひろし"),
                    (await play_field(players, "fr"))[1],
                    await write_in(players, "ar", "ليلى", "عمر"),
                    (await play_together(players, "es"))[0],
                )


if __name__ == "__main__":
    asyncio.run(main())
