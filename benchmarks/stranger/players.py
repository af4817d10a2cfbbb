"""The stranger in Field, playing as vector bots usually do, with none of the computer's reasoning."""

from collections.abc import Sequence

import numpy as np

from benchmarks.stranger.sense import StrangerSense
from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.view import FieldView
from wordmeadow.words.judge import judge_field
from wordmeadow.words.languages import DEFAULT

# In standard deviations of the cosine: how near a card must be, and how much nearer than any wrong one.
NEAR, LEAD, STOP_CARD_LEAD = 3.0, 1.0, 2.0


def give_clue(view: FieldView, key: Sequence[Role], sense: StrangerSense) -> tuple[str, int]:
    """The legal clue that is near the most of its team's cards, and then the one that is nearest."""
    hidden = [card for card, role in enumerate(view.revealed) if role is None]
    words, roles = [view.words[card] for card in hidden], np.array([key[card] for card in hidden])
    clues, own = list(sense.plain_words()), roles == view.turns[-1].team
    fit = sense.fit(clues, words)
    bar = (fit + np.where(roles == "stop", STOP_CARD_LEAD, LEAD))[:, ~own].max(axis=1, initial=NEAR)
    meant = fit[:, own] >= bar[:, None]
    weakest = np.where(meant.any(axis=1), np.where(meant, fit[:, own], np.inf).min(axis=1), 0)
    given = {turn.clue.word for turn in view.turns if turn.clue}
    for at in np.lexsort((-weakest, -meant.sum(axis=1))):
        if clues[at] not in given and judge_field(clues[at], words, DEFAULT, size=view.size).verdict == "ok":
            return clues[at], max(int(meant[at].sum()), 1)
    raise LookupError("no legal clue")


def guess(view: FieldView, sense: StrangerSense) -> int | None:
    """The nearest cards, as many as the number says."""
    turn = view.turns[-1]
    assert turn.clue
    if len(turn.guesses) == turn.clue.number:
        return None
    hidden = [card for card, role in enumerate(view.revealed) if role is None]
    return hidden[int(sense.fit([turn.clue.word], [view.words[card] for card in hidden]).argmax())]
