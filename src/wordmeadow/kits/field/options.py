"""The Print page's options for Field."""

from typing import Annotated, Literal

from msgspec import Meta

from wordmeadow.kits.field.kit import USUAL_BOARDS, field_kit
from wordmeadow.kits.options import Document, PrintOptions
from wordmeadow.kits.order import Order
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.field.variants import SMALL, STARTER
from wordmeadow.rules.refusal import require

MOST_BOARDS = 100
"""Over all the tables, so that no kit holds a worker for long."""


class FieldOptions(PrintOptions, frozen=True, tag="field"):
    boards: Annotated[int, Meta(ge=0)] = USUAL_BOARDS
    size: Size = SMALL.size
    practice: bool | None = None
    """Unless it is named, the small field has its practice board."""
    part: Literal["all", "players", "keys"] = "all"

    @property
    def is_large(self) -> bool:
        return self.tables > 2 or self.boards * self.tables > 10

    def require_modest(self) -> None:
        require(self.boards * self.tables <= MOST_BOARDS, "print.too_many_boards", count=MOST_BOARDS)

    def document(self, order: Order) -> Document:
        practice = self.size == STARTER.size if self.practice is None else self.practice
        kit = field_kit(order, boards=self.boards, size=self.size, practice=practice)
        return {
            "all": Document("field", order.text.say("paper.file_field"), kit.players + kit.keys),
            "players": Document("field-players", order.text.say("paper.file_players"), kit.players),
            "keys": Document("field-keys", order.text.say("paper.file_keys"), kit.keys),
        }[self.part]
