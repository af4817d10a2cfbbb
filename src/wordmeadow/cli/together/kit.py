"""`wordmeadow kit together`."""

from pathlib import Path
from typing import Annotated

import typer

from wordmeadow.cli import lists, printing
from wordmeadow.kits.field.kit import USUAL_BOARDS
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
    language: printing.WordsLanguage = None,
    rules_language: printing.RulesLanguage = None,
    pack: printing.Pack = None,
    words: printing.Words = None,
    sheet: lists.Sheet = None,
    columns: lists.Columns = None,
    meanings: lists.Meanings = None,
    glossary: printing.Glossary = False,
    top_up: printing.TopUp = False,
    tables: printing.Tables = 1,
    seed: printing.Seed = None,
    font: printing.Font = None,
) -> None:
    """Field together: the rules, word cards, marks, record sheets, and a folding key sheet for each side."""
    printing.require_distinct(out, keys, words, font)
    with printing.refusals_as_errors():
        chosen = printing.chosen_words(pack, words, lists.choices_of(sheet, columns, meanings), language)
        order = printing.order_of(
            chosen, glossary, seed, top_up, paper, large, tables, font, language, rules_language
        )
        kit = together_kit(order, boards=boards)
    if keys:
        printing.write(out, order, kit.players, "paper_together.file_players")
        printing.write(keys, order, kit.keys, "paper_together.file_keys")
    else:
        printing.write(out, order, kit.players + kit.keys, "paper_together.file_all")
    printing.sum_up(order, kit.players)
