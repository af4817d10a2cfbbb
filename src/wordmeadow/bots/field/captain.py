"""Field's captain: the clue and number that leave the team likeliest to win."""

from collections.abc import Sequence
from functools import partial
from random import Random

import numpy as np

from wordmeadow.bots.clues import first_allowed
from wordmeadow.bots.field.chances import STOP_CARD, chance_after_turn
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.bots.strength import SKILLS, Strength, with_noise
from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.view import FieldView
from wordmeadow.rules.teams import Team, other
from wordmeadow.words.judge import judge_field
from wordmeadow.words.languages import Language
from wordmeadow.words.sense import Scores

# How sharply a partner prefers the card that draws them most.
PARTNER = 1.2
# The draw at which people say “of course”.
OBVIOUS = 3.5
# In chance of winning: what a point of draw is worth, and a point short of obvious costs.
PLAINNESS = 0.005
FAR_FETCHED = 0.1
# What a card found is worth beyond the race. Far ahead, it would otherwise dawdle.
FIND = 0.15
# Partners have links that it cannot see, so it counts the stop card's risk this many times over.
WARY = 10


def give_clue(
    view: FieldView, key: Sequence[Role], strength: Strength, rng: Random, language: Language
) -> tuple[str, int, tuple[int, ...]]:
    """A clue that the judge calls ok and nobody has given, its number, and the cards that it is meant for."""
    team, skill = view.turns[-1].team, SKILLS[strength]
    hidden = np.array([card for card, role in enumerate(view.revealed) if role is None])
    visible = [view.words[card] for card in hidden]
    roles = np.array([key[card] for card in hidden])
    is_own = roles == team

    sense = sense_of(language)
    clues = sense.clues_for([view.words[card] for card in hidden[is_own]])
    draw = sense.draw(clues, visible)
    own_draw = -np.sort(-draw[:, is_own], axis=1)
    most = min(skill.most_cards, max(n for n in view.numbers if isinstance(n, int)), view.needs[team])
    plainness = np.add(own_draw[:, 0], sense.familiarity(clues) / 2, dtype=np.float32)
    appeal = with_noise(plainness, 4 * skill.clue_noise, rng)
    worth = (
        _chances_of_winning(draw, roles, team, most)
        + PLAINNESS * appeal[:, None]
        - FAR_FETCHED * np.maximum(OBVIOUS - own_draw[:, :most], 0).cumsum(axis=1)
    )

    ranked = [clues[place] for place in np.argsort(-worth.max(axis=1), kind="stable")]
    given = [clue.word for turn in view.turns for clue in (turn.clue, *turn.struck) if clue]
    clue = first_allowed(ranked, visible, partial(judge_field, size=view.size), language, taken=given)
    if clue not in clues or own_draw[clues.index(clue), 0] <= 0:
        return clue, 1, ()
    place = clues.index(clue)
    number = int(worth[place].argmax()) + 1
    meant = hidden[is_own][np.argsort(-draw[place, is_own], kind="stable")[:number]]
    return clue, number, tuple(meant.tolist())


def _chances_of_winning(draw: Scores, roles: np.ndarray, team: Team, most: int) -> Scores:
    """By clue and number, the team's chance once a partner has picked cards in proportion to their pull."""
    pull = np.exp(PARTNER * np.maximum(draw, 0))
    neutral, opposing, stop = (
        pull[:, roles == role].sum(axis=1) for role in ("neutral", other(team), "stop")
    )
    own = -np.sort(-pull[:, roles == team], axis=1)
    needs, opposing_needs = own.shape[1], int((roles == other(team)).sum())

    def after(found: int, given: int) -> float:
        return chance_after_turn(needs - found, opposing_needs - given) + FIND * found

    going_on, ended = np.ones(len(draw)), np.zeros(len(draw))
    chances = np.empty((len(draw), most), np.float32)
    for found in range(most):
        right = own[:, found:].sum(axis=1)
        whole = right + neutral + opposing + stop
        if_wrong = neutral * after(found, 0) + opposing * after(found, 1) + stop * WARY * STOP_CARD
        ended += going_on * if_wrong / whole
        going_on *= right / whole
        chances[:, found] = ended + going_on * after(found + 1, 0)
    return chances
