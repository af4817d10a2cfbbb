"""A room's history as a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from wordmeadow.rooms.history.entries import Cells, FinishedGame

COLUMNS = (
    *("game", "ended", "kind", "players", "outcome", "total", "remakes"),
    *("maker", "team", "clue", "number", "words", "result", "points", "rule", "guesser"),
)


def as_csv(games: Iterable[FinishedGame]) -> bytes:
    return spreadsheet(COLUMNS, (row for game in games for row in rows_of(game)))


def rows_of(game: FinishedGame) -> Iterator[Cells]:
    """A row for each clue or guess, and one at least."""

    def name_of(key: str | None) -> str | None:
        return game.players[key].name if key else None

    heading: Cells = {
        "game": game.number,
        "ended": datetime.fromtimestamp(game.ended_at, UTC).isoformat(timespec="seconds"),
        "kind": game.result.kind,
        "players": ", ".join(dict.fromkeys(player.name for player in game.players.values())),
        **game.result.summary(game),
    }
    return (heading | row for row in [*game.result.rows(name_of)] or [{}])


def spreadsheet(columns: Sequence[str], rows: Iterable[Cells]) -> bytes:
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, columns, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    writer.writerows({name: _inert(cell) for name, cell in row.items()} for row in rows)
    # Excel needs the byte-order mark to read accents.
    return sheet.getvalue().encode("utf-8-sig")


def _inert(cell: str | int | None) -> str | int | None:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠")) else cell
