"""The Print page's options for Clover."""

from typing import Annotated

from msgspec import Meta

from wordmeadow.kits.clover.kit import USUAL_PLAYERS, clover_kit
from wordmeadow.kits.options import Document, PrintOptions
from wordmeadow.kits.order import Order
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.clover.variants.big_table import MAKERS, USUAL_MAKERS


class CloverOptions(PrintOptions, frozen=True, tag="clover"):
    players: Annotated[int, Meta(ge=PLAYERS[0], le=PLAYERS[-1])] = USUAL_PLAYERS
    makers: Annotated[int, Meta(ge=MAKERS[0], le=MAKERS[-1])] = USUAL_MAKERS
    decoys: Annotated[int, Meta(ge=DECOYS[0], le=DECOYS[-1])] = 1
    whole_deck: bool = False
    repeat_words: bool = False

    @property
    def is_large(self) -> bool:
        return self.tables > 2 or self.whole_deck

    def document(self, order: Order) -> Document:
        sheets = clover_kit(
            order,
            players=self.players,
            makers=self.makers,
            decoys=self.decoys,
            whole_deck=self.whole_deck,
            repeat_words=self.repeat_words,
        )
        return Document("clover", order.text.say("paper.file_clover"), sheets)
