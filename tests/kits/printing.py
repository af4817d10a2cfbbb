"""Kits as a reader of their PDFs finds them."""

from functools import cache
from pathlib import Path

from tests.kits.reading import pages_of
from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.order import Order
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.words.languages import DEFAULT

RIGHT_TO_LEFT_FONT = Path(__file__).parent / "fonts" / "right-to-left.ttf"
FORMATS = [("a4", False), ("a4", True), ("letter", False), ("letter", True)]
AWKWARD = (
    "internationalisation",
    "Donaudampfschifffahrtsgesellschaftskarte",
    "the quick brown fox jumps over lazy dogs",
    "W" * 40,
    "mother-in-law",
    "crème brûlée",
    "Ångström Việt",
    "Ελευθερία",
    "достопримечательность",
)


def order(words=None, seed="meadow", **options):
    return Order(tuple(words or DEFAULT.decks["deck"]), seed, **options)


def read(sheets):
    return pages_of(as_pdf(sheets, "Kit"))


@cache
def field_pages(paper="a4", large=False, *, size=3, words=None, boards=1, tables=1):
    """The players' pages and the keys, with no practice board."""
    wanted = order(words, top_up=True, paper=paper, large=large, tables=tables)
    kit = field_kit(wanted, boards=boards, size=size, practice=False)
    return read(kit.players), read(kit.keys)


@cache
def clover_pages(paper="a4", large=False, *, words=None, players=2, decoys=1, tables=1):
    wanted = order(words, top_up=True, paper=paper, large=large, tables=tables)
    return read(clover_kit(wanted, players=players, decoys=decoys))


def titled(pages, title):
    return [page for page in pages if page.title == title]


def pieces(pages, title):
    """What scissors make of the pages with that title: each piece's area, and the lines that touch it."""
    return [(cell, page.within(cell)) for page in titled(pages, title) for cell in page.cells()]


def letters(text):
    """What is left of a word however it is broken across lines."""
    return text.replace(" ", "").replace("-", "")


def spelt(lines):
    return letters("".join(line.text for line in lines))
