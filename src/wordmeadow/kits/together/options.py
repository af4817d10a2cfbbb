"""The Print page's options for Field together."""

from typing import Annotated, Literal

from msgspec import Meta

from wordmeadow.kits.field.kit import USUAL_BOARDS
from wordmeadow.kits.options import Document, PrintOptions
from wordmeadow.kits.order import Order
from wordmeadow.kits.together.kit import together_kit
from wordmeadow.rules.refusal import require

MOST_BOARDS = 60
"""Over all the tables, so that no kit holds a worker for long."""


class TogetherOptions(PrintOptions, frozen=True, tag="together"):
    boards: Annotated[int, Meta(ge=0)] = USUAL_BOARDS
    part: Literal["all", "players", "keys"] = "all"

    @property
    def is_large(self) -> bool:
        return self.tables > 2 or self.boards * self.tables > 10

    def require_modest(self) -> None:
        require(self.boards * self.tables <= MOST_BOARDS, "print.too_many_boards", count=MOST_BOARDS)

    def document(self, order: Order) -> Document:
        kit = together_kit(order, boards=self.boards)
        sheets = {"all": kit.players + kit.keys, "players": kit.players, "keys": kit.keys}[self.part]
        name = "together" if self.part == "all" else f"together-{self.part}"
        return Document(name, order.text.say(f"paper_together.file_{self.part}"), sheets)
