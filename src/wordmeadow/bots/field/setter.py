"""Setting the daily field: its words, its key, and every clue that it may need."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from random import Random

import numpy as np

from wordmeadow.bots.clues import allowed
from wordmeadow.bots.knowledge import sense_of
from wordmeadow.rules.field.key import Key, key_for
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.script import Script
from wordmeadow.rules.field.variants import DAILY
from wordmeadow.words.judge import judge_field
from wordmeadow.words.languages import Language

# A card is meant if the clue is this apt for it, and this much apter than for any wrong card.
APT, LEAD = 4.2, 1.2
STOP_CARD_LEAD = 2.0
MOST_TURNS = 5
"""For a guesser who reads every clue as it is meant."""

_LISTS = 3
_GROUPS = 14


@dataclass(frozen=True, slots=True)
class Board:
    words: tuple[str, ...]
    key: Key
    script: Script


def set_board(rng: Random, language: Language) -> Board:
    while True:
        words, key = tuple(rng.sample(language.decks["deck"], DAILY.cards)), key_for(DAILY, rng)
        ranked = _clues_by_cards(words, key, language)
        if _turns(list(ranked), key) <= MOST_TURNS and (script := _script(ranked, words, key, language)):
            return Board(words, key, script)


def _clues_by_cards(words: Sequence[str], key: Key, language: Language) -> dict[tuple[int, ...], list[str]]:
    """The best first, of the sets of cards and of the clues for each."""
    sense, roles = sense_of(language), np.array(key.roles)
    own = np.flatnonzero(roles == key.begins)
    clues = sense.clues_for([words[card] for card in own.tolist()])
    aptness = sense.aptness(clues, words)
    rival = np.maximum(
        aptness[:, roles == "neutral"].max(axis=1) + LEAD,
        aptness[:, key.roles.index("stop")] + STOP_CARD_LEAD,
    )
    meant = aptness[:, own] >= np.maximum(rival, APT)[:, None]
    merit = np.where(meant, aptness[:, own], np.inf).min(axis=1) + sense.familiarity(clues) / 2
    ranked = defaultdict(list)
    for at in np.lexsort((-merit, -meant.sum(axis=1))):
        if meant[at].any():
            ranked[tuple(own[meant[at]].tolist())].append(clues[at])
    return ranked


def _turns(groups: Sequence[tuple[int, ...]], key: Key) -> int:
    hidden, turns = {card for card, role in enumerate(key.roles) if role == key.begins}, 0
    for cards in groups:
        if hidden.issuperset(cards):
            hidden, turns = hidden.difference(cards), turns + 1
    return turns + len(hidden)


def _script(
    ranked: dict[tuple[int, ...], list[str]], words: Sequence[str], key: Key, language: Language
) -> Script | None:
    """None if some card has too few clues of its own, or the judge has struck out too many groups."""
    judge = partial(judge_field, size=DAILY.size)
    groups = [cards for cards in ranked if len(cards) > 1][:_GROUPS]
    singles = [cards for cards in ranked if len(cards) == 1]
    lists: list[list[Clue]] = [[] for _ in range(_LISTS)]
    for cards in (*groups, *singles):
        clues = islice(allowed(ranked[cards], words, judge, language), _LISTS)
        for each, clue in zip(lists, clues, strict=False):
            each.append(Clue(clue, len(cards), "ok", cards))
    whole = sum(clue.number == 1 for clue in lists[-1]) == key.roles.count(key.begins)
    brisk = _turns([clue.meant for clue in lists[0]], key) <= MOST_TURNS
    return tuple(map(tuple, lists)) if whole and brisk else None
