"""Keeping score for Clover (C15, C17–C22, C24–C27)."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordmeadow.rooms.typed_text import LONGEST_NAME, bounded
from wordmeadow.rules.clover import scoresheet
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.records import Comparison, Record, enter
from wordmeadow.rules.clover.scoresheet import Scoresheet
from wordmeadow.rules.clover.variants import big_table
from wordmeadow.rules.refusal import require
from wordmeadow.server.http.companion.companion import Companion, Dispute
from wordmeadow.words.judge import Ruling, judge_clover
from wordmeadow.words.languages import Language
from wordmeadow.words.spelling import fold

Step = int | Literal["remake", "go_on"]
"""A number is a check with that many cards right."""
Names = Annotated[tuple[str, ...], Meta(max_length=max(scoresheet.PLAYERS))]


class Rota(Struct, frozen=True, forbid_unknown_fields=True):
    """The players of the last game, each list with the longest wait first (C26)."""

    passed_over: Names = ()
    made: Names = ()


class CloverGame(Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[str, ...]
    """As they sit: the next is on the left."""
    first: int | None = None
    """An index of `players`. With none, lots are drawn (C5)."""
    decoys: int = 1
    remedy: bool = True
    puzzle_night: bool = False
    makers: Annotated[int, Meta(ge=min(big_table.MAKERS), le=max(big_table.MAKERS))] = big_table.USUAL_MAKERS
    short_list: bool = False
    rota: Rota = Rota()
    steps: Annotated[tuple[Step, ...], Meta(max_length=300)] = ()
    records: Annotated[tuple[Record, ...], Meta(max_length=500)] = ()
    """As they stood before this game, so that undoing its end takes its total out again."""


@dataclass(frozen=True, slots=True)
class PuzzleScore:
    maker: str
    checks: tuple[int, ...]
    remakes: int
    revealed: bool
    points: int | None


@dataclass(frozen=True, slots=True)
class ScoreView:
    lines: tuple[PuzzleScore, ...]
    presented: int
    final_say: str | None
    stand_in: str | None
    """Who has the final say while that player is away."""
    total: int | None
    highest_total: int | None
    records: tuple[Record, ...]
    comparison: Comparison | None
    solvers_only: tuple[str, ...]
    """Those at a big table who make no puzzle."""
    rota: Rota
    """For the next game."""


def replay(game: CloverGame, rng: Random) -> tuple[CloverGame, ScoreView]:
    """The game as the phone should keep it, and how it stands."""
    names = tuple(bounded(name, "name", LONGEST_NAME) for name in game.players)
    require(len(names) in scoresheet.PLAYERS, "clover_players", count=len(names))
    folded = [fold(name) or name for name in names]
    for at, name in enumerate(names):
        require(folded[at] not in folded[:at], "name_taken", name=name)
    require(game.first in (None, *range(len(names))), "no_such_seat")
    require(game.decoys in DECOYS, "decoys")

    queue, first = _queue(names, game.rota), None if game.first is None else names[game.first]
    makers = big_table.pick_makers(queue, game.makers, first)
    first = first or rng.choice(makers)
    sheet = scoresheet.start(names, first, makers=makers, puzzle_night=game.puzzle_night)
    for step in game.steps:
        if step == "remake":
            require(game.remedy, "companion.no_remedy")
            sheet = scoresheet.remake(sheet)
        else:
            sheet = scoresheet.go_on(sheet) if step == "go_on" else scoresheet.check(sheet, step)
    return replace(game, players=names, first=names.index(first)), _view(game, sheet, queue)


def _queue(names: Sequence[str], rota: Rota) -> list[str]:
    """A newcomer comes after those who were passed over, and before those who have just made."""
    waiting = [*rota.passed_over, "", *rota.made]
    places = {fold(name) or name: place for place, name in enumerate(waiting)}
    return sorted(names, key=lambda name: places.get(fold(name) or name, len(rota.passed_over)))


def _view(game: CloverGame, sheet: Scoresheet, queue: Sequence[str]) -> ScoreView:
    makers = {line.maker for line in sheet.lines}
    total, records, comparison = scoresheet.total(sheet), game.records, None
    if sheet.over and total is not None:
        records, comparison = enter(
            records,
            total,
            players=len(sheet.seats),
            decoys=game.decoys,
            makers=len(makers) if sheet.big_table else 0,
            short_list=game.short_list,
        )
    say = None if sheet.over else scoresheet.final_say(sheet, sheet.seats)
    return ScoreView(
        lines=tuple(
            PuzzleScore(line.maker, line.checks, line.remakes, line.revealed, scoresheet.points(sheet, line))
            for line in sheet.lines
        ),
        presented=sheet.presented,
        final_say=say,
        stand_in=say and scoresheet.final_say(sheet, set(sheet.seats) - {say}),
        total=total,
        highest_total=scoresheet.highest_total(sheet),
        records=records,
        comparison=comparison,
        solvers_only=tuple(name for name in sheet.seats if name not in makers),
        rota=Rota(
            passed_over=tuple(name for name in queue if name not in makers),
            made=tuple(name for name in queue if name in makers),
        ),
    )


class CloverDispute(Dispute, frozen=True, tag="clover"):
    """Its words are the side's two keywords, then any of the six other outer ones."""

    def judge(self, language: Language) -> Ruling:
        require(len(self.words) >= 2 and all(self.words[:2]), "companion.two_keywords")
        require(len(self.words) <= 8, "companion.six_others")
        return judge_clover(self.clue, [*filter(None, self.words)], language)


COMPANION = Companion(CloverGame, replay, CloverDispute)
