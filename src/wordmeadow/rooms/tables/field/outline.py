"""A game of Field, as an event sums it up."""

from collections.abc import Iterator, Sequence

from wordmeadow.rooms.tables.outline import GivenClue, Outline, Tally, Trial
from wordmeadow.rules.field.deal import FEWEST_PLAYERS
from wordmeadow.rules.field.view import ClueView, FieldView
from wordmeadow.rules.reason import Reason


class FieldOutline(Outline[FieldView]):
    fewest_players, best_players = FEWEST_PLAYERS, 6

    def progress(self, view: FieldView) -> Reason:
        return Reason(f"event.field_{view.phase}", {"number": len(view.turns), "team": view.turns[-1].team})

    def tally(self, view: FieldView) -> Tally:
        """Both teams' right guesses. Who won is each table's own affair."""
        trials = [*self.trials(view)]
        return Tally(sum(not trial.wrong for trial in trials), len(trials))

    def trials(self, view: FieldView) -> Iterator[Trial]:
        return (trial for page in range(len(view.turns)) for trial in _guesses(view, page))

    def clues(self, view: FieldView) -> Iterator[GivenClue]:
        for page, turn in enumerate(view.turns):
            yield from (given_clue(page, struck, view.words, []) for struck in turn.struck)
            if turn.clue:
                yield given_clue(page, turn.clue, view.words, _guesses(view, page))


def given_clue(page: int, clue: ClueView, words: Sequence[str], guesses: list[Trial]) -> GivenClue:
    return GivenClue(
        page,
        str(clue.by),
        clue.word,
        clue.number,
        tuple(words[card] for card in clue.meant or ()),
        tuple(guess.word for guess in guesses),
        not any(guess.wrong for guess in guesses) if guesses else None,
    )


def _guesses(view: FieldView, page: int) -> list[Trial]:
    turn = view.turns[page]
    return [Trial(view.words[card], view.revealed[card] != turn.team) for card in turn.guesses]
