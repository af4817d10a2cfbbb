"""The partner as a clue giver: the clue and number that leave everyone likeliest to win."""

from functools import partial
from random import Random

import numpy as np

from wordmeadow.bots.clues import first_allowed
from wordmeadow.bots.field.captain import OBVIOUS, PARTNER
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.strength import SKILLS, Strength, with_noise
from wordmeadow.bots.together.chances import chance_to_win, targets_left
from wordmeadow.rules.teams import TEAMS, other
from wordmeadow.rules.together.keys import SIZE
from wordmeadow.rules.together.view import SideKey, TogetherView
from wordmeadow.words.judge import judge_field
from wordmeadow.words.languages import Language
from wordmeadow.words.sense import Scores

# As shares of the present chance of winning: what a point of draw is worth, and a point short of obvious
# costs. A find is worth a little even when the win is safe, so that it does not dawdle.
PLAINNESS = 0.01
FAR_FETCHED = 0.2
FIND = 0.03


def give_clue(
    view: TogetherView, key: SideKey, strength: Strength, rng: Random, language: Language
) -> tuple[str, int, tuple[int, ...]]:
    """A clue that the judge calls ok and nobody has given, its number, and the cards that it is meant for."""
    sense, skill = sense_of(language), SKILLS[strength]
    cards = np.array(view.open_to(other(key.side)))
    roles = np.array([key.roles[card] for card in cards])
    is_target = roles == "target"

    clues = sense.clues_for([view.words[card] for card in cards[is_target]])
    draw = sense.draw(clues, [view.words[card] for card in cards])
    to_targets = -np.sort(-draw[:, is_target], axis=1)
    most = min(skill.most_cards, int(is_target.sum()))
    plainness = np.add(to_targets[:, 0], sense.familiarity(clues) / 2, dtype=np.float32)
    worth = (
        _worth(draw, roles, view, key, most)
        + PLAINNESS * with_noise(plainness, 4 * skill.clue_noise, rng)[:, None]
        - FAR_FETCHED * np.maximum(OBVIOUS - to_targets[:, :most], 0).cumsum(axis=1)
    )

    ranked = [clues[place] for place in np.argsort(-worth.max(axis=1), kind="stable")]
    visible = [view.words[card] for card in sorted({card for side in TEAMS for card in view.open_to(side)})]
    given = [turn.clue.word for turn in view.turns]
    clue = first_allowed(ranked, visible, partial(judge_field, size=SIZE), language, taken=given)
    if clue not in clues or to_targets[clues.index(clue), 0] <= 0:
        return clue, 1, ()
    place = clues.index(clue)
    number = int(worth[place].argmax()) + 1
    meant = cards[is_target][np.argsort(-draw[place, is_target], kind="stable")[:number]]
    return clue, number, tuple(meant.tolist())


def _worth(draw: Scores, roles: np.ndarray, view: TogetherView, key: SideKey, most: int) -> Scores:
    """By clue and number, the turn's worth if a partner picks cards in proportion to their pull."""
    own, theirs = targets_left(view, key)
    now = chance_to_win(own, theirs, view.turns_left)

    def after(found: int) -> float:
        return chance_to_win(theirs, own - found, view.turns_left - 1) / now + FIND * found

    pull = np.exp(PARTNER * np.maximum(draw, 0))
    neutral, stop = (pull[:, roles == role].sum(axis=1) for role in ("neutral", "stop"))
    targets = -np.sort(-pull[:, roles == "target"], axis=1)
    going_on, ended = np.ones(len(draw)), np.zeros(len(draw))
    worth = np.empty((len(draw), most), np.float32)
    for found in range(most):
        right = targets[:, found:].sum(axis=1)
        whole = right + neutral + stop
        ended += going_on * neutral * after(found) / whole
        going_on *= right / whole
        worth[:, found] = ended + going_on * after(found + 1)
    return worth
