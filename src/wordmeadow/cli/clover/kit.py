"""`wordmeadow kit clover`."""

from typing import Annotated

import typer

from wordmeadow.cli import lists, printing
from wordmeadow.kits.clover.kit import USUAL_PLAYERS, clover_kit
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.clover.variants.big_table import MAKERS, USUAL_MAKERS
from wordmeadow.text import say


def command(
    out: printing.Out,
    players: Annotated[
        int, typer.Option(metavar="N", min=PLAYERS[0], max=PLAYERS[-1], help=say("paper.cli_players"))
    ] = USUAL_PLAYERS,
    makers: Annotated[
        int, typer.Option(metavar="N", min=MAKERS[0], max=MAKERS[-1], help=say("paper.cli_makers"))
    ] = USUAL_MAKERS,
    decoys: Annotated[
        int, typer.Option(metavar="N", min=DECOYS[0], max=DECOYS[-1], help=say("paper.cli_decoys"))
    ] = 1,
    whole_deck: Annotated[bool, typer.Option("--whole-deck", help=say("paper.cli_whole_deck"))] = False,
    repeat_words: Annotated[bool, typer.Option("--repeat-words", help=say("paper.cli_repeat_words"))] = False,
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
    """Clover: the rules, keyword cards, a board for each maker, clue strips, slips and a records sheet."""
    printing.require_distinct(out, words, font)
    with printing.refusals_as_errors(may_repeat=not (repeat_words or whole_deck)):
        chosen = printing.chosen_words(pack, words, lists.choices_of(sheet, columns, meanings), language)
        order = printing.order_of(
            chosen, glossary, seed, top_up, paper, large, tables, font, language, rules_language
        )
        sheets = clover_kit(
            order,
            players=players,
            makers=makers,
            decoys=decoys,
            whole_deck=whole_deck,
            repeat_words=repeat_words,
        )
    printing.write(out, order, sheets, "paper.file_clover")
    printing.sum_up(order, sheets)
