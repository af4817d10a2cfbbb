"""Whole games, move by move, as people would play them. The players peek at the secrets, to keep it short.

Both servers give their views the same field names, so the same moves and the same signs do for both.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

from msgspec.json import encode

from tests.support.arrangements import layout_from, with_right
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.table import Table

_COMMON = 3.5
"""On the Zipf scale: three times in a million words."""
_OWN_CARD = 0.75
"""How often a guess in Field is right."""


class Move(NamedTuple):
    player: int
    turn: int
    name: str
    fields: dict[str, object]
    signs: tuple[bytes, ...]
    """What every player must then be sent."""


Told = Callable[[int], dict[str, Any]]
"""What a player was sent for the last move."""
Game = Callable[[Sequence[str], Told, Random], Iterator[Move]]


def clover(seats: Sequence[str], told: Told, rng: Random) -> Iterator[Move]:
    """Every other puzzle takes a second attempt, which the final say submits."""
    yield Move(0, 0, "start", {}, (_sign(phase="writing", turn=0),))
    squares = [told(player)["you"]["hand"]["square"] for player in range(len(seats))]
    for player, seat in enumerate(seats):
        written = _sign(maker=seat, finished_writing=True)
        yield Move(player, 0, "write", {"clues": rng.sample(_clue_words(), 4)}, (written,))
    turn = 1
    for presented in range(len(seats)):
        puzzle = told(0)["clover"]["puzzle"]
        maker = seats.index(puzzle["maker"])
        solvers = [(maker + step) % len(seats) for step in range(1, len(seats))]
        layout, right = layout_from(squares[maker], puzzle["cards"]), 2 if presented % 2 else 4
        draft, tried = _Draft([None] * 4, [0] * 5), with_right(layout, right)
        yield from draft.arrange(tried, 6, solvers, turn, rng)
        for count, solver in enumerate(solvers[:-1], 1):
            agreed = _sign(agreed=[seats[each] for each in solvers[:count]])
            yield Move(solver, turn, "agree", {"arrangement": tried}, (agreed,))
        yield Move(solvers[-1], turn, "agree", {"arrangement": tried}, _checked(right, turn))
        turn += 1
        if right < 4:
            rotations = [dict(tried).get(card, 0) for card in range(5)]
            draft = _Draft([*draft.slots[:right], None, None], rotations)
            yield from draft.arrange(layout, 2, solvers, turn, rng)
            yield Move(solvers[0], turn, "final_say", {"arrangement": layout}, _checked(4, turn))
            turn += 1
        phase = "solving" if presented + 1 < len(seats) else "over"
        yield Move(maker, turn, "go_on", {}, (_sign(phase=phase, turn=turn + 1),))
        turn += 1


class _Draft:
    """Clover's shared arrangement, as the server should have it. The cards that it begins with are locked."""

    def __init__(self, slots: list[int | None], rotations: list[int]) -> None:
        self.slots, self._rotations = slots, rotations

    def arrange(
        self, wanted: Sequence[tuple[int, int]], trials: int, solvers: Sequence[int], turn: int, rng: Random
    ) -> Iterator[Move]:
        """Try some cards here and there, and then put each where it is `wanted`."""
        slots, rotations, changes = self.slots, self._rotations, 0
        free = [slot for slot, card in enumerate(slots) if card is None]
        loose = [card for card in range(len(rotations)) if card not in slots]
        placements = [(rng.choice(free), (rng.choice(loose), rng.randrange(4))) for _ in range(trials)]
        for slot, (card, rotation) in (*placements, *((slot, wanted[slot]) for slot in free)):
            if (slots[slot], rotations[card]) == (card, rotation):
                continue
            if card in slots:
                slots[slots.index(card)] = slots[slot]
            slots[slot], rotations[card], changes = card, rotation, changes + 1
            signs = (_sign(slots=slots, rotations=rotations), _sign(changes=changes))
            placed: dict[str, object] = {"card": card, "slot": slot, "rotation": rotation}
            yield Move(rng.choice(solvers), turn, "place", placed, signs)


def _checked(right: int, turn: int) -> tuple[bytes, ...]:
    phase = "reveal" if right == 4 else "solving"
    return _sign(phase=phase, turn=turn + 1), _sign(right=[slot < right for slot in range(4)])


def field(seats: Sequence[str], told: Told, rng: Random) -> Iterator[Move]:
    """On the large field. Each clue is for two or three cards, and nobody hits the stop card."""
    yield Move(0, 0, "start", {}, (_sign(phase="clue", turn=0),))
    dealt = told(0)["field"]
    teams, team = dealt["teams"], dealt["turns"][0]["team"]
    cards, turn = _Cards(told(seats.index(teams[team]["captain"]))["you"]["key"]), 0
    while not cards.won:
        clue: dict[str, Any] = {"word": rng.choice(_clue_words()), "number": rng.choice((2, 3))}
        signs = (_sign(phase="guessing", turn=turn + 1), _sign(**clue))
        yield Move(seats.index(teams[team]["captain"]), turn, "give_clue", clue, signs)
        guessers = [seats.index(seat) for seat in teams[team]["guessers"]]
        turn = yield from cards.guess(team, clue["number"], guessers, turn + 1, rng)
        team = "B" if team == "A" else "A"


class _Cards:
    """Field's cards, as the server should have them."""

    def __init__(self, key: Sequence[str]) -> None:
        self._hidden = dict(enumerate(key))
        self._revealed: list[str | None] = [None] * len(key)

    @property
    def won(self) -> bool:
        return not {"A", "B"} <= {*self._hidden.values()}

    def guess(
        self, team: str, number: int, guessers: Sequence[int], turn: int, rng: Random
    ) -> Generator[Move, None, int]:
        """A team's guesses for one clue. Returns the turn that follows."""
        for _ in range(number):
            is_right = rng.random() < _OWN_CARD
            card = rng.choice(
                [card for card, role in self._hidden.items() if role != "stop" and (role == team) == is_right]
            )
            self._revealed[card] = self._hidden.pop(card)
            phase = "over" if self.won else "guessing" if is_right else "clue"
            signs = (_sign(phase=phase, turn=turn + 1), _sign(revealed=self._revealed))
            yield Move(rng.choice(guessers), turn, "reveal", {"card": card}, signs)
            turn += 1
            if phase != "guessing":
                return turn
        yield Move(rng.choice(guessers), turn, "stop", {}, (_sign(phase="clue", turn=turn + 1),))
        return turn + 1


GAMES: dict[str, Game] = {"clover": clover, "field": field}


def _sign(**fields: object) -> bytes:
    return encode(fields)[1:-1]


@cache
def _clue_words() -> list[str]:
    """Thousands of them, so that the judge's caches help no more than they would on a real site."""
    lexicon, usual = DEFAULT.lexicon, files("wordmeadow.words") / "data/en/lexicon/spellings.tsv.gz"
    assert lexicon
    words = (word for alike in Table(usual.read_bytes()).values() for word in alike.split())
    return [word for word in words if len(word) > 3 and lexicon.frequency(word) >= _COMMON]
