"""A game of Field together, as an event sums it up."""

from collections.abc import Iterable, Iterator

from wordmeadow.rooms.tables.field.outline import given_clue
from wordmeadow.rooms.tables.outline import GivenClue, Outline, Tally, Trial
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.together.deal import FEWEST_PLAYERS
from wordmeadow.rules.together.keys import TARGETS
from wordmeadow.rules.together.record import TogetherRow
from wordmeadow.rules.together.view import TogetherView


class TogetherOutline(Outline[TogetherView]):
    fewest_players, best_players = FEWEST_PLAYERS, 4

    def progress(self, view: TogetherView) -> Reason:
        number = view.turns_allowed - view.turns_left + 1
        return Reason(f"event.together_{view.phase}", {"number": number, "of": view.turns_allowed})

    def tally(self, view: TogetherView) -> Tally:
        return Tally(TARGETS - view.to_find, TARGETS)

    def trials(self, view: TogetherView) -> Iterator[Trial]:
        return _guesses(view, view.record)

    def clues(self, view: TogetherView) -> Iterator[GivenClue]:
        for page, turn in enumerate(view.turns):
            guesses = _guesses(view, (row for row in view.record if row.turn == page))
            yield given_clue(page, turn.clue, view.words, [*guesses])


def _guesses(view: TogetherView, rows: Iterable[TogetherRow]) -> Iterator[Trial]:
    return (Trial(view.words[row.card], row.result != "target") for row in rows if row.card is not None)
