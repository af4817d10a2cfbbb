"""`wordmeadow solve`: arrange a Clover puzzle's cards to fit its clues."""

import re
from random import Random
from typing import Annotated

import msgspec
import typer

from wordmeadow.bots import unknown_words
from wordmeadow.bots.clover import solve
from wordmeadow.cli import computer
from wordmeadow.cli.jsonl import BadQuestion, JsonlOption, answer_lines
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.rules.clover.cards import SIDES, SLOTS, Arrangement, Card, Placement, pair, square
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.view import AttemptView, PuzzleView
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT, Language

_SLOT_NAMES = ("nw", "ne", "se", "sw")


class Question(msgspec.Struct):
    cards: list[Card]
    clues: list[str]
    tried: Arrangement | None = None
    correct: tuple[bool, ...] | None = None
    language: str | None = None

    @property
    def words(self) -> list[str]:
        return [*self.clues, *(keyword for card in self.cards for keyword in card)]


class Answer(msgspec.Struct):
    answer: Arrangement
    unknown: list[str]


def command(
    cards: Annotated[
        list[str] | None, typer.Argument(metavar="CARD...", help=say("bots.solve_cards"))
    ] = None,
    clues: Annotated[str, typer.Option(metavar="N,E,S,W", help=say("bots.solve_clues"))] = "",
    tried: Annotated[str, typer.Option(metavar="ATTEMPT", help=say("bots.solve_tried"))] = "",
    right: Annotated[str, typer.Option(metavar="SLOTS", help=say("bots.solve_right"))] = "",
    language: computer.LanguageOption = DEFAULT.code,
    jsonl: JsonlOption = None,
) -> None:
    """Solve a Clover puzzle, as the computer does in a room."""
    if jsonl is not None:
        computer.require_jsonl_alone(cards, clues, tried, right)
        answer_lines(
            jsonl, Question, lambda asked: _answer(asked, computer.playing_in(asked.language or language))
        )
        return
    if not cards or not clues:
        fail(say("bots.solve_usage"))
    question = Question([tuple(computer.split([card])) for card in cards], computer.split([clues]))
    if tried or right:
        question.tried, question.correct = _read_attempt(tried), _read_slots(right)
    with computer.failing_plainly():
        spoken = computer.playing_in(language)
        arrangement = _answer(question, spoken).answer
    if not set(question.clues) - set(unknown_words(question.clues, spoken)):
        computer.require_known(question.clues, spoken)
    _show(question, arrangement)
    computer.report_unknown_words(question.words, spoken)


def _answer(question: Question, language: Language) -> Answer:
    if len(question.cards) - len(SLOTS) not in (0, *DECOYS):
        raise BadQuestion(say("bots.solve_card_count", count=len(question.cards)))
    for number, card in enumerate(question.cards, start=1):
        if len(card) != len(SIDES):
            raise BadQuestion(say("bots.solve_card_words", card=number, count=len(card)))
    if len(question.clues) != len(SIDES):
        raise BadQuestion(say("bots.solve_clue_count", count=len(question.clues)))
    puzzle = PuzzleView(0, "", tuple(question.cards), tuple(question.clues), _attempts(question))
    return Answer(solve(puzzle, "sharp", Random(0), language), unknown_words(question.words, language))


def _attempts(question: Question) -> tuple[AttemptView, ...]:
    tried, correct = question.tried, question.correct
    if tried is None and correct is None:
        return ()
    if tried is None or correct is None or len(correct) != len(SLOTS):
        raise BadQuestion(say("bots.solve_bad_correct"))
    cards = {card for card, rotation in tried if card in range(len(question.cards)) and rotation in SIDES}
    if not len(tried) == len(cards) == len(SLOTS):
        raise BadQuestion(say("bots.solve_bad_tried"))
    return (AttemptView(tried, correct, "C18"),)


def _read_attempt(text: str) -> Arrangement:
    """People count cards from 1."""
    placements = [re.fullmatch(r"([0-9]):([0-9])", placement) for placement in computer.split([text])]
    if not all(placements):
        fail(say("bots.solve_bad_tried"))
    return tuple(Placement(int(found[1]) - 1, int(found[2])) for found in placements if found)


def _read_slots(text: str) -> tuple[bool, ...]:
    named = computer.split([text.lower()])
    for slot in named:
        if slot not in _SLOT_NAMES:
            fail(say("bots.solve_bad_slot", slot=slot))
    return tuple(slot in named for slot in _SLOT_NAMES)


def _show(question: Question, arrangement: Arrangement) -> None:
    laid, width = square(question.cards, arrangement), max(map(len, question.clues))
    for side, clue in enumerate(question.clues):
        name = say(f"bots.solve_side_{side}")
        typer.echo(plain(f"{name:<5}  {clue:<{width}}  {' + '.join(pair(laid, side))}"))
    placements = ",".join(f"{card + 1}:{rotation}" for card, rotation in arrangement)
    typer.echo(say("bots.solve_placements", placements=placements))
