"""From a computer player's choice to an action. These run in the worker, which alone loads word sense."""

from collections.abc import Callable
from random import Random, SystemRandom

from msgspec.structs import replace

from wordmeadow import bots
from wordmeadow.bots import clover, field
from wordmeadow.bots.strength import Strength as Strength
from wordmeadow.rooms import actions
from wordmeadow.rooms.hints import Point
from wordmeadow.rooms.room import Draft
from wordmeadow.rules.clover.deal import deal_puzzle, keywords_needed
from wordmeadow.rules.clover.state import Clue, Puzzle
from wordmeadow.rules.clover.view import HandView, PuzzleView
from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.view import FieldView
from wordmeadow.words.packs import pack


def write(hand: HandView, strength: Strength, rng: Random) -> actions.Write:
    return actions.Write(clover.write_clues(hand, strength, rng))


def solvable_or_redeal(writing: Callable[[], actions.Action], puzzle: Puzzle | None) -> actions.Action:
    written = writing()
    if isinstance(written, actions.Write) and puzzle:
        return written if clover.is_solvable(puzzle.cards, written.clues, puzzle.layout) else actions.Redeal()
    return written


def next_placement(puzzle: PuzzleView, draft: Draft, strength: Strength, rng: Random) -> actions.Action:
    """One card at a time, so that people can watch it work."""
    answer = clover.solve(puzzle, strength, rng)
    for slot, (card, rotation) in enumerate(answer):
        if (draft.slots[slot], draft.rotations[card]) != (card, rotation):
            return actions.Place(card, slot, rotation)
    return actions.FinalSay(answer)


def idea(puzzle: PuzzleView, strength: Strength, rng: Random) -> actions.OfferIdea:
    return actions.OfferIdea(clover.solve(puzzle, strength, rng))


def clue(view: FieldView, key: tuple[Role, ...], strength: Strength, rng: Random) -> actions.GiveClue:
    word, number, meant = field.give_clue(view, key, strength, rng)
    return actions.GiveClue(word, number, tuple(meant))


def guess(view: FieldView, strength: Strength, rng: Random) -> actions.Reveal | actions.Stop:
    card = field.guess(view, strength, rng)
    return actions.Stop() if card is None else actions.Reveal(card)


def point(view: FieldView, hand: Point, strength: Strength, rng: Random) -> Point:
    return replace(hand, card=field.guess(view, strength, rng))


def admit(words: tuple[str, ...]) -> actions.Admit:
    return actions.Admit(tuple(bots.unknown_words(words)))


def daily_puzzle() -> Puzzle:
    """A puzzle that can be solved from its clues."""
    rng = SystemRandom()
    while True:
        dealt = deal_puzzle(0, "", rng.sample(pack("deck"), keywords_needed(1, decoys=1)), rng)
        clues = clover.write_clues(HandView(0, dealt.square, (), False), "sharp", rng)
        if clover.is_solvable(dealt.cards, clues, dealt.layout):
            return Puzzle(0, "", dealt.cards, dealt.layout, tuple(Clue(text, "ok") for text in clues))
