"""A room's history as a spreadsheet or as JSON."""

import csv
import io
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

import msgspec

from wordmeadow.rooms import saved
from wordmeadow.rooms.entries import FinishedGame
from wordmeadow.rules.clover.cards import SIDES, pair, square
from wordmeadow.rules.clover.records import Record
from wordmeadow.rules.clover.view import CloverView
from wordmeadow.rules.field.view import FieldView

COLUMNS = (
    *("game", "ended", "kind", "players", "outcome", "total", "remakes"),
    *("maker", "team", "clue", "number", "words", "result", "points", "rule"),
)

Row = dict[str, str | int | None]


def as_json(entries: Sequence[bytes], records: Sequence[Record]) -> bytes:
    games = [saved.decode(entry, FinishedGame) for entry in entries]
    return msgspec.json.format(msgspec.json.encode({"records": records, "games": games}))


def as_csv(entries: Sequence[bytes]) -> bytes:
    """A row for each Clover clue, and for each row of Field's record (F15)."""
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for game in (saved.decode(entry, FinishedGame) for entry in entries):
        rows = [*_clover_rows(game, game.clover)] if game.clover else []
        rows += _field_rows(game, game.field) if game.field else []
        heading = _heading(game)
        writer.writerows(
            {name: _inert(cell) for name, cell in (heading | row).items()} for row in rows or [{}]
        )
    # Excel needs the byte-order mark to read accents.
    return sheet.getvalue().encode("utf-8-sig")


def _heading(game: FinishedGame) -> Row:
    heading: Row = {
        "game": game.number,
        "ended": datetime.fromtimestamp(game.ended_at, UTC).isoformat(timespec="seconds"),
        "players": ", ".join(player.name for player in game.players.values()),
    }
    if game.clover:
        outcome = (
            "abandoned" if game.abandoned else game.comparison.standing if game.comparison else "no record"
        )
        total = None if game.abandoned else game.clover.total
        return heading | {
            "kind": "clover",
            "outcome": outcome,
            "total": total,
            "remakes": len(game.clover.remakes),
        }
    winner = game.field.winner if game.field else None
    return heading | {"kind": "field", "outcome": f"team {winner} won" if winner else "unfinished"}


def _clover_rows(game: FinishedGame, view: CloverView) -> Iterator[Row]:
    for puzzle in view.debrief:
        intended = square(puzzle.cards, puzzle.layout or ())
        for side in SIDES:
            yield {
                "maker": game.players[puzzle.maker].name,
                "clue": puzzle.clues[side],
                "words": " + ".join(pair(intended, side)),
                "result": ", then ".join(f"{sum(attempt.right)} right" for attempt in puzzle.attempts),
                # Once for each puzzle, so that the column adds up to the total.
                "points": None if side else puzzle.points,
                "rule": puzzle.attempts[-1].rule if puzzle.attempts else None,
            }


def _field_rows(game: FinishedGame, view: FieldView) -> Iterator[Row]:
    for row in view.record:
        yield {
            "maker": game.players[view.teams[row.team].captain].name,
            "team": row.team,
            "clue": row.clue,
            "number": row.number,
            "words": None if row.card is None else view.words[row.card],
            "result": row.result,
            "rule": row.rule,
        }


def _inert(cell: str | int | None) -> str | int | None:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠")) else cell
