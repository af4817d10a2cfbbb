"""Pictures of the kits: `python -m tools.kit_pictures` draws the manual's.

With a language and a folder, as in `python -m tools.kit_pictures de /tmp/kits`, it draws contact sheets
of every kind of page in that language, in usual and large print, for proofreading.
"""

import sys
from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image, ImageOps

from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.order import Order
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.together.kit import together_kit
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.languages.choosing import deck_language

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
GAP, SHADES = 24, 64
SMALL, READABLE = 0.8, 1.15
MEADOW, EDGE = "#dfeccf", "#a9bf94"


def picture(sheets: list[Sheet], scale: float, columns: int) -> Image.Image:
    with pypdfium2.PdfDocument(as_pdf(sheets, "")) as document:
        # Hairlines look truer when they are drawn large and then reduced.
        pages = [ImageOps.expand(page.render(2 * scale).to_pil().reduce(2), 1, EDGE) for page in document]
    rows = [pages[at : at + columns] for at in range(0, len(pages), columns)]
    width = max(sum(page.width + GAP for page in row) for row in rows)
    height = max(page.height for page in pages) + GAP
    table = Image.new("RGB", (GAP + width, GAP + len(rows) * height), MEADOW)
    for down, row in enumerate(rows):
        x = GAP
        for page in row:
            table.paste(page, (x, GAP + down * height))
            x += page.width + GAP
    return table.quantize(SHADES, Image.Quantize.MAXCOVERAGE)


def firsts(sheets: list[Sheet], *kinds: str) -> list[Sheet]:
    """The first sheet of each of the `kinds`, or of every kind."""
    kinds = kinds or tuple(dict.fromkeys(sheet.kind for sheet in sheets))
    return [next(sheet for sheet in sheets if sheet.kind == kind) for kind in kinds]


def for_manual() -> None:
    order = Order(DEFAULT.decks["deck"], seed="manual")
    field = field_kit(order)
    chosen = {
        "field": firsts(field.players + field.keys, "rules", "words", "marks", "key"),
        "clover": firsts(clover_kit(order), "rules", "cards", "board", "slips"),
    }
    PICTURES.mkdir(exist_ok=True)
    for game, sheets in chosen.items():
        picture(sheets, SMALL, len(sheets)).save(PICTURES / f"kit-{game}.png", optimize=True)


def contact_sheets(code: str, folder: Path) -> None:
    language = deck_language(code)
    folder.mkdir(parents=True, exist_ok=True)
    for large in (False, True):
        # Letter is the shorter paper, and two tables put a label on every piece.
        words, seed = language.decks["deck"], "2345-abcd-6x7y"
        order = Order(words, seed, False, "letter", large, 1 + large, None, language, rules_language=code)
        field, five = field_kit(order, boards=1), field_kit(order, boards=1, size=5, practice=False)
        together, big = together_kit(order, boards=1), clover_kit(order, players=7)
        chosen = {
            "field": [*firsts(field.players), *field.keys[:2]],
            "clover": firsts(clover_kit(order, players=2)),
            "together": firsts(together.players + together.keys),
            "variants": [*firsts(five.players, "rules"), five.keys[0], *firsts(big, "rules", "records")],
        }
        for name, sheets in chosen.items():
            file = folder / f"{code}-{name}{'-large' if large else ''}.png"
            picture(sheets, READABLE, 3 if len(sheets) > 4 else 2).save(file)
            print(file)


if __name__ == "__main__":
    if sys.argv[1:]:
        contact_sheets(sys.argv[1], Path(sys.argv[2]))
    else:
        for_manual()
