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

# A partner sees links less sharply than the one who chose them.
PARTNER = 0.8
# The aptness at which people say “of course”.
OBVIOUS = 5.1
# In chance of winning: what a point of aptness is worth, and a point short of obvious costs.
APTNESS = 0.01
FAR_FETCHED = 0.1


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
    aptness = sense.aptness(clues, visible)
    own_aptness = -np.sort(-aptness[:, is_own], axis=1)
    most = min(skill.most_cards, max(n for n in view.numbers if isinstance(n, int)), view.needs[team])
    plainness = np.add(own_aptness[:, 0], sense.familiarity(clues) / 2, dtype=np.float32)
    appeal = with_noise(plainness, 4 * skill.clue_noise, rng)
    worth = (
        _chances_of_winning(aptness, roles, team, most)
        + APTNESS * appeal[:, None]
        - FAR_FETCHED * np.maximum(OBVIOUS - own_aptness[:, :most], 0).cumsum(axis=1)
    )

    ranked = [clues[place] for place in np.argsort(-worth.max(axis=1), kind="stable")]
    given = [clue.word for turn in view.turns for clue in (turn.clue, *turn.struck) if clue]
    clue = first_allowed(ranked, visible, partial(judge_field, size=view.size), language, taken=given)
    if clue not in clues or own_aptness[clues.index(clue), 0] <= 0:
        return clue, 1, ()
    place = clues.index(clue)
    number = int(worth[place].argmax()) + 1
    meant = hidden[is_own][np.argsort(-aptness[place, is_own], kind="stable")[:number]]
    return clue, number, tuple(meant.tolist())


def _chances_of_winning(aptness: Scores, roles: np.ndarray, team: Team, most: int) -> Scores:
    """By clue and number, the team's chance once a partner has picked cards in proportion to their pull."""
    pull = np.exp(PARTNER * np.maximum(aptness, 0))
    neutral, opposing, stop = (
        pull[:, roles == role].sum(axis=1) for role in ("neutral", other(team), "stop")
    )
    own = -np.sort(-pull[:, roles == team], axis=1)
    needs, opposing_needs = own.shape[1], int((roles == other(team)).sum())

    going_on, ended = np.ones(len(aptness)), np.zeros(len(aptness))
    chances = np.empty((len(aptness), most), np.float32)
    for found in range(most):
        right = own[:, found:].sum(axis=1)
        whole = right + neutral + opposing + stop
        if_wrong = (
            neutral * chance_after_turn(needs - found, opposing_needs)
            + opposing * chance_after_turn(needs - found, opposing_needs - 1)
            + stop * STOP_CARD
        )
        ended += going_on * if_wrong / whole
        going_on *= right / whole
        chances[:, found] = ended + going_on * chance_after_turn(needs - found - 1, opposing_needs)
    return chances
