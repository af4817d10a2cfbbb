"""Clover as a PettingZoo environment. Everyone gets each puzzle's points."""

from collections.abc import Iterable
from itertools import chain

from wordmeadow import clover
from wordmeadow.envs.base import GameEnv, coded, metadata_of, padded
from wordmeadow.library import Ruling
from wordmeadow.rules.clover.cards import SIDES, SLOTS
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.words.languages import DEFAULT

__all__ = ["env"]

PLACEMENTS = 4 * (len(SLOTS) + max(DECOYS))


class CloverEnv(GameEnv[clover.Game, clover.View, clover.Move]):
    """Clues are four words, and an attempt is four placements, each `4 * card + rotation`."""

    metadata = metadata_of("wordmeadow_clover_v0")

    def __init__(
        self,
        *,
        players: int = 2,
        decoys: int = 1,
        words: Iterable[str] | None = None,
        clues: Iterable[str] | None = None,
        language: str = DEFAULT.code,
        render_mode: str | None = None,
    ) -> None:
        self._players, self._decoys = players, decoys
        super().__init__(PLACEMENTS, words, clues, language, render_mode)

    def _deal(self, seed: int) -> clover.Game:
        return clover.deal(
            seed, words=self._deck, players=self._players, decoys=self._decoys, language=self._language
        )

    def _next_seat(self) -> str:
        """The solver on the maker's left has the final say (C15), and so makes the attempts."""
        seats, puzzle = self._game.seats, self.view(self._game.seats[0]).puzzle
        return seats[(seats.index(puzzle.maker) + 1) % len(seats)] if puzzle else self._game.awaited[0]

    def _encode(self, view: clover.View, begun: tuple[int, ...]) -> list[int]:
        puzzle = view.puzzle
        check = puzzle.checks[0] if puzzle and puzzle.checks else clover.Check((), ())
        return [
            *coded([view.phase], ("writing", "solving", "over")),
            *padded([action + 1 for action in begun], len(SLOTS)),
            *padded(self._numbered(chain(*view.square or ())), 4 * len(SLOTS)),
            *padded(self._numbered(puzzle.clues if puzzle else ()), len(SIDES)),
            *padded([4 * card + rotation + 1 for card, rotation in check.arrangement], len(SLOTS)),
            *padded(list(map(int, check.right)), len(SLOTS)),
            *padded(self._numbered(chain(*puzzle.cards) if puzzle else ()), 4 * (len(SLOTS) + self._decoys)),
        ]

    def _open_actions(self, view: clover.View, begun: tuple[int, ...]) -> list[int] | slice:
        if view.puzzle is None:
            return slice(self.first_word, None)
        locked = {
            slot: 4 * card + rotation
            for check in view.puzzle.checks
            for slot, (card, rotation) in enumerate(check.arrangement)
            if check.right[slot]
        }
        if len(begun) in locked:
            return [locked[len(begun)]]
        used = {action // 4 for action in (*begun, *locked.values())}
        return [action for action in range(4 * len(view.puzzle.cards)) if action // 4 not in used]

    def _judge(self, view: clover.View, begun: tuple[int, ...], word: str) -> Ruling:
        return view.judge(word, side=len(begun))

    def _move(self, view: clover.View, actions: tuple[int, ...]) -> clover.Move | None:
        if len(actions) < len(SLOTS):
            return None
        if view.puzzle is None:
            return clover.Clues(tuple(map(self._word, actions)))
        return clover.Attempt(tuple(divmod(action, 4) for action in actions))

    def _scores(self) -> dict[str, float]:
        return dict.fromkeys(self._game.seats, self._game.total)


env = CloverEnv
