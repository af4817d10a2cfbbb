"""Draw the manual's picture of each kit: `python tools/kit_pictures.py`."""

from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image, ImageOps

from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.order import Order
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.sheet import Sheet
from wordmeadow.words.languages import DEFAULT

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SCALE, GAP, SHADES = 0.8, 24, 64
MEADOW, EDGE = "#dfeccf", "#a9bf94"


def picture(sheets: list[Sheet], *kinds: str) -> Image.Image:
    """The first sheet of each of the `kinds`, side by side."""
    chosen = [next(sheet for sheet in sheets if sheet.kind == kind) for kind in kinds]
    with pypdfium2.PdfDocument(as_pdf(chosen, "")) as document:
        # Hairlines look truer when they are drawn large and then reduced.
        pages = [ImageOps.expand(page.render(2 * SCALE).to_pil().reduce(2), 1, EDGE) for page in document]
    width, height = pages[0].size
    table = Image.new("RGB", (GAP + len(pages) * (width + GAP), height + 2 * GAP), MEADOW)
    for at, page in enumerate(pages):
        table.paste(page, (GAP + at * (width + GAP), GAP))
    return table.quantize(SHADES, Image.Quantize.MAXCOVERAGE)


def main() -> None:
    order = Order(DEFAULT.decks["deck"], seed="manual")
    field = field_kit(order)
    pictures = {
        "field": picture(field.players + field.keys, "rules", "words", "marks", "key"),
        "clover": picture(clover_kit(order), "rules", "cards", "board", "slips"),
    }
    PICTURES.mkdir(exist_ok=True)
    for game, image in pictures.items():
        image.save(PICTURES / f"kit-{game}.png", optimize=True)


if __name__ == "__main__":
    main()
