"""The keywords that ship with the product: the deck and three themed packs."""

from functools import cache
from importlib.resources import files

PACKS: tuple[str, ...] = ("deck", "children", "learners", "abstract")


@cache
def pack(name: str) -> tuple[str, ...]:
    """The words of one of `PACKS`, in lower case and sorted. Any other name is a `KeyError`."""
    if name not in PACKS:
        raise KeyError(name)
    text = (files("wordmeadow.words") / "data" / "packs" / f"{name}.txt").read_text(encoding="utf-8")
    return tuple(line for line in text.splitlines() if not line.startswith("#"))
