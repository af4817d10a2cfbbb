"""A room's logs and records, as they are sent and exported."""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from wordmeadow.rooms.history.entries import ChatLine, FinishedGame
from wordmeadow.rooms.history.records import Record, Terms
from wordmeadow.rooms.released.wire import BestTotal, best_totals
from wordmeadow.rooms.structs import extended
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rules.records import Comparison, Standing


class ChatLineView(Struct, frozen=True, omit_defaults=True):
    """What a person said (`person`, `seat`, `name`, `text`), or a notice (`notice`, `details`)."""

    number: int
    at: float
    person: str | None = None
    seat: str | None = None
    """The one that they held then."""
    name: str | None = None
    text: str | None = None
    notice: str | None = None
    details: dict[str, str | int] | None = None


class RecordView(Struct, frozen=True):
    """The best score among the games of one kind on the same terms."""

    kind: str
    terms: Terms
    best: int
    games: int


class ComparisonView(Struct, frozen=True):
    """How a score stood against the best before it."""

    standing: Standing
    previous: int | None


class PlayerView(Struct, frozen=True):
    name: str
    computer: bool


class FinishedGameView(Struct, frozen=True):
    """A game in the history. The field named by `kind` holds it as its table last saw it."""

    format: int
    number: int
    ended_at: float
    players: dict[str, PlayerView]
    """Everyone who played. Whoever made a clue or a guess is named by their key here."""
    language: str
    kind: str
    abandoned: bool
    comparison: ComparisonView | None


WireFinishedGame = extended(FinishedGameView, {name: kind.view | None for name, kind in KINDS.items()})


class _Export(Struct, frozen=True):
    records: tuple[BestTotal, ...]
    all_records: tuple[RecordView, ...]
    games: tuple[FinishedGameView, ...]


def line_view(line: ChatLine) -> ChatLineView:
    return msgspec.convert(line, ChatLineView, from_attributes=True)


def record_views(records: Iterable[Record]) -> tuple[RecordView, ...]:
    return tuple(RecordView(each.kind, each.terms, each.best, each.games) for each in records)


def comparison_view(comparison: Comparison | None) -> ComparisonView | None:
    return ComparisonView(comparison.standing, comparison.previous) if comparison else None


def game_view(game: FinishedGame) -> FinishedGameView:
    return WireFinishedGame(
        format=1,
        number=game.number,
        ended_at=game.ended_at,
        players={key: PlayerView(player.name, player.computer) for key, player in game.players.items()},
        language=game.language,
        kind=game.result.kind,
        abandoned=game.abandoned,
        comparison=comparison_view(game.comparison),
        **dict.fromkeys(KINDS) | {game.result.kind: game.result.view()},
    )


def as_json(games: Iterable[FinishedGame], records: tuple[Record, ...]) -> bytes:
    export = _Export(best_totals(records), record_views(records), tuple(map(game_view, games)))
    return msgspec.json.format(msgspec.json.encode(export))
