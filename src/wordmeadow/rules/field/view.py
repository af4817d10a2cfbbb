"""What may be known of a game of Field: one view for the whole table, and the key for the captains."""

from dataclasses import dataclass

from wordmeadow.rules.field.key import Role, Size
from wordmeadow.rules.field.race import Clue, Ending, Number, Phase, Turn
from wordmeadow.rules.field.record import RecordRow, record
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.teams import TEAMS, LineupView, Team
from wordmeadow.rules.verdict import Verdict


@dataclass(frozen=True, slots=True)
class ClueView:
    word: str
    number: Number
    verdict: Verdict | None = None
    """With `meant`, only once the game is over."""
    meant: tuple[int, ...] | None = None
    by: str | None = None
    """The person who gave it (B6)."""


@dataclass(frozen=True, slots=True)
class TurnView:
    team: Team
    clue: ClueView | None
    struck: tuple[ClueView, ...]
    guesses: tuple[int, ...]
    ending: Ending | None


@dataclass(frozen=True, slots=True)
class FieldView:
    phase: Phase
    turn: int
    size: Size
    starter: bool
    words: tuple[str, ...]
    """By rows. A card is named by its index here, which is one less than its printed number."""
    revealed: tuple[Role | None, ...]
    teams: dict[Team, LineupView]
    needs: dict[Team, int]
    """The cards that each team still has to find."""
    awaited: tuple[str, ...]
    turns: tuple[TurnView, ...]
    """The last one is under way, unless the game is over."""
    numbers: tuple[Number, ...]
    guesses_left: int | None
    """None when there is no cap."""
    may_stop: bool
    may_challenge: bool
    offers_to_end: tuple[Team, ...]
    record: tuple[RecordRow, ...]
    winner: Team | None
    key: tuple[Role, ...] | None
    """Only once the game is over (F3)."""


def field_view(game: Game) -> FieldView:
    race = game.race
    over, revealed = race.phase == "over", race.revealed
    return FieldView(
        phase=race.phase,
        turn=game.turn,
        size=race.key.size,
        starter=game.starter,
        words=game.words,
        revealed=tuple(role if card in revealed else None for card, role in enumerate(race.key.roles)),
        teams={team: LineupView(each.captain, each.guessers) for team, each in game.teams.items()},
        needs={team: race.needs(team) for team in TEAMS},
        awaited=game.awaited,
        turns=tuple(_turn_view(turn, over) for turn in race.turns),
        numbers=race.key.variant.numbers,
        guesses_left=race.guesses_left,
        may_stop=race.may_stop,
        may_challenge=race.may_challenge,
        offers_to_end=game.offers_to_end,
        record=record(race),
        winner=race.winner,
        key=race.key.roles if over else None,
    )


def key_view(game: Game, seat: str) -> tuple[Role, ...] | None:
    """Both captains see the same key, and nobody else sees it (F3)."""
    return game.race.key.roles if seat in game.captains and game.phase != "over" else None


def _turn_view(turn: Turn, over: bool) -> TurnView:
    clue = clue_view(turn.clue, over) if turn.clue else None
    struck = tuple(clue_view(each, over) for each in turn.struck)
    return TurnView(turn.team, clue, struck, turn.guesses, turn.ending)


def clue_view(clue: Clue, over: bool) -> ClueView:
    if over:
        return ClueView(clue.word, clue.number, clue.verdict, clue.meant, clue.by)
    return ClueView(clue.word, clue.number, by=clue.by)
