"""What the Print page may ask of any kit. Each game's `options.py` adds its own, and makes the sheets."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from wordmeadow.kits.order import MOST_TABLES, Order
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.stationery import Paper
from wordmeadow.text import ENGLISH
from wordmeadow.words.languages import DEFAULT

Code = Annotated[str, Meta(pattern=r"^[a-z]{2,3}\Z")]


class Document(NamedTuple):
    name: str
    """The file is `wordmeadow-<name>.pdf`."""
    title: str
    sheets: list[Sheet]


class PrintOptions(Struct, frozen=True, forbid_unknown_fields=True, tag_field="game", kw_only=True):
    words: Annotated[str, Meta(pattern=r"^[a-z0-9]{1,32}\Z")] = "deck"
    """The name of a pack, or the id of a list."""
    language: Code = DEFAULT.code
    """That of the words: whose pack it is, or whose deck tops the list up."""
    rules_language: Code = ENGLISH
    top_up: bool = False
    glossary: bool = False
    paper: Paper = "a4"
    large: bool = False
    tables: Annotated[int, Meta(ge=1, le=MOST_TABLES)] = 1
    seed: str | None = None

    @property
    def is_large(self) -> bool:
        """Whether it is likely to take more than a second to draw."""
        return self.tables > 2

    def require_modest(self) -> None:
        """Refuse a kit that would hold a worker for long, where the fields' own limits allow one."""

    def document(self, order: Order) -> Document:
        raise NotImplementedError
