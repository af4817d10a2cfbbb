"""From a bot's choice to an action. These run in the worker."""

from random import Random, SystemRandom

from wordmeadow.bots import clover
from wordmeadow.rooms.actions import Action
from wordmeadow.rooms.settings import Strength
from wordmeadow.rooms.tables.clover import actions
from wordmeadow.rooms.tables.clover.draft import Draft
from wordmeadow.rules.clover.deal import deal_puzzle, keywords_needed
from wordmeadow.rules.clover.state import Clue, Puzzle
from wordmeadow.rules.clover.view import HandView, PuzzleView
from wordmeadow.words.languages import Language


def write(hand: HandView, strength: Strength, rng: Random, language: Language) -> actions.Write:
    return actions.Write(clover.write_clues(hand, strength, rng, language))


def write_or_redeal(
    dealt: Puzzle, hand: HandView, strength: Strength, rng: Random, language: Language
) -> Action:
    """The dealer's check comes after the computer has written, and alone sees the decoys."""
    written = write(hand, strength, rng, language)
    return (
        written
        if clover.is_solvable(dealt.cards, written.clues, dealt.layout, language)
        else actions.Redeal()
    )


def next_placement(
    puzzle: PuzzleView, draft: Draft, strength: Strength, rng: Random, language: Language
) -> Action:
    """One card at a time, so that people can watch it work."""
    answer = clover.solve(puzzle, strength, rng, language)
    for slot, (card, rotation) in enumerate(answer):
        if (draft.slots[slot], draft.rotations[card]) != (card, rotation):
            return actions.Place(card, slot, rotation)
    return actions.FinalSay(answer)


def idea(puzzle: PuzzleView, strength: Strength, rng: Random, language: Language) -> actions.OfferIdea:
    return actions.OfferIdea(clover.solve(puzzle, strength, rng, language))


def daily_puzzle(language: Language) -> Puzzle:
    """A puzzle that can be solved from its clues."""
    rng = SystemRandom()
    while True:
        dealt = deal_puzzle(0, "", rng.sample(language.decks["deck"], keywords_needed(1, decoys=1)), rng)
        clues = clover.write_clues(HandView(0, dealt.square, (), False), "sharp", rng, language)
        if clover.is_solvable(dealt.cards, clues, dealt.layout, language):
            return Puzzle(0, "", dealt.cards, dealt.layout, tuple(Clue(text, "ok") for text in clues))
