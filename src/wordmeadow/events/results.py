"""What an event's finished games come to. Everything is the whole event's: nobody is ranked (B4)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from msgspec import Struct

from wordmeadow.rooms.history.entries import Cells, FinishedGame
from wordmeadow.rooms.history.export import spreadsheet
from wordmeadow.rooms.structs import extended
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rooms.tables.outline import GivenClue, Outline
from wordmeadow.rooms.views.history import FinishedGameView, WireFinishedGame, game_view

COLUMNS = ("round", "table", "kind", "writer", "clue", "number", "meant", "taken for", "understood")
_HARD_WORDS = 12


class Played(NamedTuple):
    round: int
    table: int
    room: str
    game: FinishedGame

    @property
    def outline(self) -> Outline[Any]:
        return KINDS[self.game.result.kind].outline

    def clues(self) -> Iterator[GivenClue]:
        return self.outline.clues(self.game.result.view())

    def writer(self, clue: GivenClue) -> str:
        return self.game.players[clue.writer].name


class EventTotal(Struct, frozen=True):
    """For all the games of one kind."""

    kind: str
    count: int
    out_of: int


class HardWord(Struct, frozen=True):
    word: str
    wrong: int
    tries: int


class DebriefPage(Struct, frozen=True):
    """A puzzle or a turn, to choose for the projector."""

    page: int
    writer: str
    clues: tuple[str, ...]


class PlayedView(Struct, frozen=True):
    round: int
    table: int
    room: str
    game: FinishedGameView
    pages: tuple[DebriefPage, ...]


WirePlayed: Any = extended(PlayedView, {"game": WireFinishedGame})


class Results(Struct, frozen=True):
    totals: tuple[EventTotal, ...]
    clues: int
    hard_words: tuple[HardWord, ...]
    """Those that were misplaced or wrongly picked most often, the hardest first."""
    games: tuple[PlayedView, ...]


WireResults = extended(Results, {"games": tuple[WirePlayed, ...]})


def results(games: Sequence[Played]) -> Results:
    counts, most, wrong, tries = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    for played in games:
        view, kind = played.game.result.view(), played.game.result.kind
        if tally := played.outline.tally(view):
            counts[kind] += tally.reached
            most[kind] += tally.out_of
        for trial in played.outline.trials(view):
            tries[trial.word] += 1
            wrong[trial.word] += trial.wrong
    hardest = sorted(+wrong, key=lambda word: (-wrong[word], tries[word], word))[:_HARD_WORDS]
    views = tuple(map(_view, games))
    return Results(
        totals=tuple(EventTotal(kind, counts[kind], out_of) for kind, out_of in (+most).items()),
        clues=sum(len(page.clues) for view in views for page in view.pages),
        hard_words=tuple(HardWord(word, wrong[word], tries[word]) for word in hardest),
        games=views,
    )


def as_csv(games: Sequence[Played]) -> bytes:
    """A row for each clue."""
    return spreadsheet(COLUMNS, (_row(played, clue) for played in games for clue in played.clues()))


def _view(played: Played) -> PlayedView:
    grouped = ((page, [*clues]) for page, clues in groupby(played.clues(), lambda clue: clue.page))
    pages = tuple(
        DebriefPage(page, played.writer(clues[-1]), tuple(each.clue for each in clues))
        for page, clues in grouped
    )
    return PlayedView(played.round, played.table, played.room, game_view(played.game), pages)


def _row(played: Played, clue: GivenClue) -> Cells:
    understood = None if clue.understood is None else "yes" if clue.understood else "no"
    place = (played.round, played.table, played.game.result.kind, played.writer(clue))
    outcome = (clue.clue, clue.number, " + ".join(clue.meant), " + ".join(clue.taken_for), understood)
    return dict(zip(COLUMNS, (*place, *outcome), strict=True))
