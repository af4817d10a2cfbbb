"""What the environments share. A move of several parts, such as a word and a number, takes several steps."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from wordmeadow import library
from wordmeadow.library import IllegalMove
from wordmeadow.words.languages import language_for

View = TypeVar("View")
Move = TypeVar("Move")
_Seen = TypeVar("_Seen", covariant=True)
_Made = TypeVar("_Made", contravariant=True)
Observation = dict[str, NDArray[Any]]


class Position(Protocol[_Seen, _Made]):
    @property
    def seats(self) -> tuple[str, ...]: ...
    @property
    def awaited(self) -> tuple[str, ...]: ...
    @property
    def over(self) -> bool: ...
    def view(self, seat: str) -> _Seen: ...
    def play(self, seat: str, move: _Made) -> Self: ...


Game = TypeVar("Game", bound=Position[Any, Any])


def metadata_of(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}


class GameEnv(AECEnv[str, Observation, int], ABC, Generic[Game, View, Move]):
    """Observations and masks are made from a seat's view and its own unfinished move, and nothing else."""

    _game: Game
    _begun: tuple[int, ...]
    _refused: list[int]

    def __init__(
        self,
        other_actions: int,
        words: Iterable[str] | None,
        clues: Iterable[str] | None,
        language: str,
        render_mode: str | None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        library.require_choice("render_mode", render_mode, [None, *self.metadata["render_modes"]])
        self._deck, self._language = library.words_to_deal(words, language), language
        if clues is None:
            sense = language_for(language).sense
            clues = () if sense is None else sense.plain_words()
        self.vocabulary = tuple(dict.fromkeys([*self._deck, *clues]))
        """Every keyword and clue. An observation names a word by its place here, counted from 1."""
        self.first_word = other_actions
        """The action that says the first word of `vocabulary`. The others follow it."""
        self.render_mode = render_mode
        self._numbers = {word: number for number, word in enumerate(self.vocabulary, start=1)}
        self._rng = Random()
        self._begin(self._deal(0))

        self.possible_agents = list(self._game.seats)
        size = len(self._encode(self.view(self.possible_agents[0]), ()))
        self._actions = other_actions + len(self.vocabulary)
        self.action_spaces = {seat: self._action_space() for seat in self.possible_agents}
        self.observation_spaces = {seat: self._observation_space(size) for seat in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self._begin(self._deal(self._rng.getrandbits(64)))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self._next_seat()

    def view(self, agent: str) -> View:
        """What `agent` may know, as the library gives it: for players that read words, not numbers."""
        view: View = self._game.view(agent)
        return view

    def observe(self, agent: str) -> Observation:
        view, mask = self.view(agent), np.zeros(self._actions, np.int8)
        is_acting = agent == self.agent_selection and not self._is_finished()
        if is_acting:
            mask[self._open_actions(view, self._begun)] = 1
            mask[self._refused] = 0
        observation = np.array(self._encode(view, self._begun if is_acting else ()), np.int32)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)  # type: ignore[arg-type]
            return
        if (
            action is None
            or action not in range(self._actions)
            or not self.observe(agent)["action_mask"][action]
        ):
            raise IllegalMove(f"The action mask of {agent} does not allow {action}.")
        before, self._cumulative_rewards[agent] = self._scores(), 0
        self._take(agent, int(action))
        self.rewards = {seat: score - before[seat] for seat, score in self._scores().items()}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self._game.over)
        self.truncations = dict.fromkeys(self.agents, self._is_finished() and not self._game.over)
        if not self._is_finished():
            self.agent_selection = self._next_seat()

    def render(self) -> str | None:
        """The view of the agent that acts next, which may hold that agent's secret."""
        return repr(self.view(self.agent_selection)) if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _take(self, agent: str, action: int) -> None:
        """A word that the judge refuses costs nothing, as in a room. The agent tries again."""
        view = self.view(agent)
        if action >= self.first_word:
            ruling = self._judge(view, self._begun, self._word(action))
            if ruling.verdict == "illegal":
                self._refused.append(action)
                self.infos[agent] = {"refused": ruling.code}
                return
        self._begun, self._refused, self.infos[agent] = (*self._begun, action), [], {}
        if (move := self._move(view, self._begun)) is not None:
            self._begin(self._game.play(agent, move))

    def _begin(self, game: Game) -> None:
        self._game, self._begun, self._refused = game, (), []

    def _action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(self._actions)

    def _observation_space(self, size: int) -> spaces.Space[Any]:
        observation = spaces.Box(0, self._actions, (size,), np.int32)
        return spaces.Dict(observation=observation, action_mask=spaces.Box(0, 1, (self._actions,), np.int8))

    def _word(self, action: int) -> str:
        return self.vocabulary[action - self.first_word]

    def _numbered(self, words: Iterable[str]) -> list[int]:
        return [self._numbers[word] for word in words]

    def _next_seat(self) -> str:
        return self._game.awaited[0]

    def _is_finished(self) -> bool:
        return self._game.over

    @abstractmethod
    def _deal(self, seed: int) -> Game: ...

    @abstractmethod
    def _encode(self, view: View, begun: tuple[int, ...]) -> list[int]: ...

    @abstractmethod
    def _open_actions(self, view: View, begun: tuple[int, ...]) -> list[int] | slice: ...

    @abstractmethod
    def _judge(self, view: View, begun: tuple[int, ...], word: str) -> library.Ruling: ...

    @abstractmethod
    def _move(self, view: View, actions: tuple[int, ...]) -> Move | None:
        """The move that `actions` make, once they are a whole one."""

    @abstractmethod
    def _scores(self) -> Mapping[str, float]:
        """What each agent has earned so far."""


def padded(numbers: Sequence[int], length: int) -> list[int]:
    return [*numbers, *[0] * (length - len(numbers))]


def coded(values: Iterable[object], among: Sequence[object]) -> list[int]:
    """Each value's place in `among`, counted from 1; 0 for None."""
    return [0 if value is None else among.index(value) + 1 for value in values]
