"""Field together as a PettingZoo environment. Both sides get 1 for a win and -1 for a loss."""

from collections.abc import Iterable
from typing import get_args

from wordmeadow import together
from wordmeadow.envs.base import coded, metadata_of
from wordmeadow.envs.field import OTHER_ACTIONS, CardsEnv
from wordmeadow.rules.together.keys import Role
from wordmeadow.rules.together.search import TURNS, Difficulty
from wordmeadow.words.languages import DEFAULT

__all__ = ["env"]


class TogetherEnv(CardsEnv[together.Game, together.View]):
    """Where either side may move, side A does: it begins, and has the first of the last chances."""

    metadata = metadata_of("wordmeadow_together_v0")

    def __init__(
        self,
        *,
        difficulty: Difficulty = "standard",
        words: Iterable[str] | None = None,
        clues: Iterable[str] | None = None,
        language: str = DEFAULT.code,
        render_mode: str | None = None,
    ) -> None:
        self._difficulty = difficulty
        super().__init__(OTHER_ACTIONS, words, clues, language, render_mode)

    def _deal(self, seed: int) -> together.Game:
        return together.deal(seed, words=self._deck, difficulty=self._difficulty, language=self._language)

    def _encode(self, view: together.View, begun: tuple[int, ...]) -> list[int]:
        return [
            *self._in_common(view, begun, max(TURNS.values())),
            *coded((*view.guessed, *view.guessed_by_partner, *view.key), get_args(Role)),
            view.turns_left,
        ]

    def _scores(self) -> dict[str, float]:
        return dict.fromkeys(self._game.seats, (1 if self._game.won else -1) if self._game.over else 0)


env = TogetherEnv
