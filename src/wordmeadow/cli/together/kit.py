"""`wordmeadow kit together`."""

from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli import printing
from wordmeadow.kits.field.kit import USUAL_BOARDS
from wordmeadow.kits.order import Order
from wordmeadow.kits.together.kit import together_kit
from wordmeadow.text import say


def command(
    out: printing.Out,
    keys: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", help=say("paper_together.cli_keys"))
    ] = None,
    boards: Annotated[
        int, typer.Option(metavar="N", min=1, help=say("paper_together.cli_boards"))
    ] = USUAL_BOARDS,
    paper: printing.PaperSize = "a4",
    large: printing.Large = False,
    pack: printing.Pack = None,
    words: printing.Words = None,
    column: printing.Column = None,
    top_up: printing.TopUp = False,
    tables: printing.Tables = 1,
    seed: printing.Seed = None,
    font: printing.Font = None,
) -> None:
    """Field together: the rules, word cards, marks, record sheets, and a folding key sheet for each side."""
    printing.require_distinct(out, keys, words, font)
    with printing.refusals_as_errors():
        chosen, seed = printing.chosen_words(pack, words, column), printing.chosen_seed(seed)
        order = Order(chosen, seed, top_up, paper, large, tables, printing.chosen_font(font))
        kit = together_kit(order, boards=boards)
    if keys:
        printing.write(out, kit.players, say("paper_together.file_players"))
        printing.write(keys, kit.keys, say("paper_together.file_keys"))
    else:
        printing.write(out, kit.players + kit.keys, say("paper_together.file_all"))
    printing.sum_up(order, kit.players)
