"""From a bot's choice to an action. These run in the worker."""

from random import Random

from wordmeadow.bots import clover
from wordmeadow.rooms.actions import Action
from wordmeadow.rooms.settings import Strength
from wordmeadow.rooms.tables.clover import actions
from wordmeadow.rooms.tables.clover.draft import Draft
from wordmeadow.rules.clover.cards import pair
from wordmeadow.rules.clover.state import Puzzle
from wordmeadow.rules.clover.view import HandView, PuzzleView
from wordmeadow.words.languages import Language


def write(hand: HandView, strength: Strength, rng: Random, language: Language) -> actions.Write:
    return actions.Write(clover.write_clues(hand, strength, rng, language))


def write_or_redeal(
    dealt: Puzzle, hand: HandView, strength: Strength, rng: Random, language: Language
) -> Action:
    """The dealer's check comes after the computer has written, and alone sees the decoys."""
    clues = []
    for side, clue in enumerate(clover.clues_in_turn(hand, strength, rng, language)):
        # One weak clue spoils the deal, so the rest need not be written.
        if not clover.fits_both(clue, pair(hand.square, side), language):
            return actions.Redeal()
        clues.append(clue)
    north, east, south, west = clues
    is_clear = clover.is_solvable(dealt.cards, clues, dealt.layout, language)
    return actions.Write((north, east, south, west)) if is_clear else actions.Redeal()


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
