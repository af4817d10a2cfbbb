"""The Print page's options for Clover."""

from typing import Annotated

from msgspec import Meta

from wordmeadow.kits.clover.kit import USUAL_PLAYERS, clover_kit
from wordmeadow.kits.options import Document, PrintOptions
from wordmeadow.kits.order import Order
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.text import say


class CloverOptions(PrintOptions, frozen=True, tag="clover"):
    players: Annotated[int, Meta(ge=PLAYERS[0], le=PLAYERS[-1])] = USUAL_PLAYERS
    decoys: Annotated[int, Meta(ge=DECOYS[0], le=DECOYS[-1])] = 1
    whole_deck: bool = False

    def document(self, order: Order) -> Document:
        sheets = clover_kit(order, players=self.players, decoys=self.decoys, whole_deck=self.whole_deck)
        return Document("clover", say("paper.file_clover"), sheets)
