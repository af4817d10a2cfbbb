"""`wordmeadow kit field`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from wordmeadow.cli import lists, printing
from wordmeadow.kits.field.kit import USUAL_BOARDS, field_kit
from wordmeadow.rules.field.variants import BY_SIZE, STARTER
from wordmeadow.text import say


def command(
    out: printing.Out,
    keys: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help=say("paper.cli_keys"))] = None,
    boards: Annotated[int | None, typer.Option(metavar="N", min=0, help=say("paper.cli_boards"))] = None,
    size: Annotated[Literal["3", "5"], typer.Option(help=say("paper.cli_size"))] = "3",
    practice: Annotated[bool | None, typer.Option(help=say("paper.cli_practice"))] = None,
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
    """Field: the rules, word cards, reveal marks, a record sheet, and host keys that fold shut."""
    variant = next(variant for variant in BY_SIZE.values() if str(variant.size) == size)
    printing.require_distinct(out, keys, words, font)
    with printing.refusals_as_errors():
        chosen = printing.chosen_words(pack, words, lists.choices_of(sheet, columns, meanings), language)
        order = printing.order_of(
            chosen, glossary, seed, top_up, paper, large, tables, font, language, rules_language
        )
        kit = field_kit(
            order,
            boards=USUAL_BOARDS if boards is None else boards,
            size=variant.size,
            practice=(boards is None and variant.size == STARTER.size) if practice is None else practice,
        )
    if keys:
        printing.write(out, order, kit.players, "paper.file_players")
        printing.write(keys, order, kit.keys, "paper.file_keys")
    else:
        printing.write(out, order, kit.players + kit.keys, "paper.file_field")
    printing.sum_up(order, kit.players)
