"""Field as a PettingZoo environment. The winners get 1 and the losers -1."""

from collections.abc import Iterable
from typing import TypeVar, get_args

from wordmeadow import field, together
from wordmeadow.envs.base import Game, GameEnv, coded, metadata_of, padded
from wordmeadow.library import Ruling
from wordmeadow.rules.field.key import Role, Size
from wordmeadow.rules.field.variants import LARGE
from wordmeadow.rules.teams import TEAMS
from wordmeadow.words.languages import DEFAULT

__all__ = ["env"]

STOP = LARGE.cards
FIRST_NUMBER = STOP + 1
OTHER_ACTIONS = FIRST_NUMBER + len(LARGE.numbers)
# On the small field a team may stop before its first guess, so a game need never end.
MOST_TURNS = 40

View = TypeVar("View", field.View, together.View)


class CardsEnv(GameEnv[Game, View, field.Move]):
    """A game of clues for cards in a grid. A clue is a word and then a number."""

    def _open_actions(self, view: View, begun: tuple[int, ...]) -> list[int] | slice:
        if view.phase != "clue":
            return [*view.hidden, *[STOP] * view.may_stop]
        if begun:
            return [FIRST_NUMBER + LARGE.numbers.index(number) for number in view.numbers]
        return slice(self.first_word, None)

    def _judge(self, view: View, begun: tuple[int, ...], word: str) -> Ruling:
        return view.judge(word)

    def _move(self, view: View, actions: tuple[int, ...]) -> field.Move | None:
        if view.phase != "clue":
            return field.Stop() if actions[0] == STOP else field.Reveal(actions[0])
        if len(actions) < 2:
            return None
        return field.Clue(self._word(actions[0]), LARGE.numbers[actions[1] - FIRST_NUMBER])

    def _encode_turn(self, turn: field.Turn) -> list[int]:
        clue: list[int] = [*self._numbered([turn.clue.word]), *coded([turn.clue.number], LARGE.numbers)]
        return [*coded([turn.team], TEAMS), *clue, len(turn.guesses)]

    def _in_common(self, view: View, begun: tuple[int, ...], most_turns: int) -> list[int]:
        turns: list[int] = [number for turn in view.turns for number in self._encode_turn(turn)]
        guesses: list[int] = [card + 1 for turn in view.turns for card in turn.guesses]
        return [
            *coded([view.team], TEAMS),
            *padded(self._numbered(map(self._word, begun)), 1),
            *self._numbered(view.words),
            *padded(turns, 4 * most_turns),
            *padded(guesses, 2 * len(view.words)),
        ]


class FieldEnv(CardsEnv[field.Game, field.View]):
    metadata = metadata_of("wordmeadow_field_v0")

    def __init__(
        self,
        *,
        size: Size = 3,
        words: Iterable[str] | None = None,
        clues: Iterable[str] | None = None,
        language: str = DEFAULT.code,
        render_mode: str | None = None,
    ) -> None:
        self._size = size
        super().__init__(OTHER_ACTIONS, words, clues, language, render_mode)

    def _deal(self, seed: int) -> field.Game:
        return field.deal(seed, words=self._deck, size=self._size, language=self._language)

    def _encode(self, view: field.View, begun: tuple[int, ...]) -> list[int]:
        return [
            *self._in_common(view, begun, MOST_TURNS),
            *coded(view.revealed, get_args(Role)),
            *padded(coded(view.key or (), get_args(Role)), len(view.words)),
        ]

    def _is_finished(self) -> bool:
        view = self.view(self._game.seats[0])
        return self._game.over or (view.phase == "clue" and len(view.turns) == MOST_TURNS)

    def _scores(self) -> dict[str, float]:
        winner = self._game.winner
        return {
            seat: (1 if self.view(seat).team == winner else -1) if winner else 0 for seat in self._game.seats
        }


env = FieldEnv
