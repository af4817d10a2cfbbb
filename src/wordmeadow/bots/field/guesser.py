"""Field's guesser: how likely each hidden card is to be the team's own, and whether that is worth a guess."""

from itertools import compress
from random import Random

import numpy as np

from wordmeadow.bots.field.chances import STOP_CARD, chance_after_turn
from wordmeadow.bots.field.stopping import Guess, why_stop
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.ranking import in_company
from wordmeadow.bots.strength import SKILLS, Skill, Strength, misjudged
from wordmeadow.rules.field.race import Number
from wordmeadow.rules.field.view import FieldView
from wordmeadow.rules.teams import Team, other
from wordmeadow.words.languages import Language
from wordmeadow.words.sense import CLEAR_FIT, LOOSE_FIT, Scores, WordSense

# The share of a captain's meaning that survives: people have links that it cannot see, and memory fades.
TRUST = 0.95
TRUST_IN_EARLIER = 0.75
# What "unlimited" is taken to mean for the clue itself; the rest is left to earlier clues.
UNLIMITED = 2
# After the first guess it wants a fit this good, or else a loose one on a card this likely to be its own.
PLAIN_FIT = 3.0
LIKELY = 0.6


def guess(view: FieldView, strength: Strength, rng: Random, language: Language) -> Guess:
    """The card to reveal next, or why it stops."""
    sense, turn = sense_of(language), view.turns[-1]
    hidden = np.array([role is None for role in view.revealed])
    own = _chances_of_own(view, hidden, SKILLS[strength], rng, sense)
    card = int(np.where(hidden, own, -1).argmax())
    if turn.clue is None:
        return card
    if len(turn.guesses) < _meant(turn.clue.number):
        fit = sense.fit([turn.clue.word], view.words)[0]
        enough = np.where((own >= LIKELY) | (not turn.guesses), LOOSE_FIT, PLAIN_FIT)
        # Whatever the odds and the earlier clues, a partner who leaves a plain clue lying looks broken.
        if (plain := hidden & (fit >= enough)).any():
            return int(np.where(plain, own, -1).argmax())
    if not view.may_stop or _is_stalled(view) or _is_worth_guessing(view, float(own[card])):
        return card
    showing = list(compress(view.words, hidden))
    return why_stop(turn.clue.word, turn.clue.number, len(turn.guesses), showing, sense)


def _meant(number: Number) -> int:
    return UNLIMITED if isinstance(number, str) else number


def _chances_of_own(
    view: FieldView, hidden: np.ndarray, skill: Skill, rng: Random, sense: WordSense
) -> Scores:
    team = view.turns[-1].team
    ours, theirs = (
        _chances_of_meant(view, whose, skill, rng, sense) * hidden for whose in (team, other(team))
    )
    # The team's other cards lie among those that no clue accounts for.
    unclaimed = (1 - ours) * (1 - theirs) * hidden
    unclued = max(view.needs[team] - ours.sum(), 0.1)
    chances: Scores = ours * (1 - theirs / 2) + unclaimed * min(unclued / max(unclaimed.sum(), 0.1), 1)
    clue = view.turns[-1].clue
    if clue and clue.number == 0:
        # Nought says that the clue fits none of the team's cards.
        chances /= 1 + np.exp(sense.fit([clue.word], view.words)[0] - CLEAR_FIT)
    return chances


def _chances_of_meant(view: FieldView, team: Team, skill: Skill, rng: Random, sense: WordSense) -> Scores:
    """For each card, the chance that some clue of `team`'s captain was meant for it."""
    unmeant = np.ones(len(view.words), np.float32)
    possible = np.array([role in (None, team) for role in view.revealed])
    for turn in view.turns:
        possible[list(turn.guesses)] = False
        if turn.team != team or turn.clue is None:
            continue
        number = _meant(turn.clue.number)
        left = number - sum(view.revealed[card] == team for card in turn.guesses)
        if left > 0 and possible.any():
            fit = misjudged(sense.fit([turn.clue.word], view.words)[0], skill, rng)
            if number > 1 and turn is view.turns[-1]:
                fit = in_company(fit, view.words, sense)
            trust = TRUST if turn is view.turns[-1] else TRUST_IN_EARLIER
            unmeant[possible] *= 1 - trust * _shares(fit[possible], left)
    return 1 - unmeant


def _shares(fit: Scores, number: int) -> Scores:
    """Each card's chance of being among the `number` that a clue was for: chances that add up to it."""
    bars = np.linspace(fit.min() - 8, fit.max() + 8, 400, dtype=np.float32)[:, None]
    shares: Scores = 1 / (1 + np.exp(bars - fit))
    return shares[int(np.abs(shares.sum(axis=1) - number).argmin()), :]


def _is_worth_guessing(view: FieldView, chance: float) -> bool:
    team = view.turns[-1].team
    own, opposing = view.needs[team], view.needs[other(team)]
    wrong = view.revealed.count(None) - own
    stopping = chance_after_turn(own, opposing)
    if_wrong = (
        STOP_CARD + opposing * chance_after_turn(own, opposing - 1) + (wrong - opposing - 1) * stopping
    ) / wrong
    return chance * chance_after_turn(own - 1, opposing) + (1 - chance) * if_wrong > stopping


def _is_stalled(view: FieldView) -> bool:
    """After a round in which nobody guessed it takes a chance, so that every game ends."""
    return len(view.turns) > 2 and not any(turn.guesses for turn in view.turns[-3:])
