"""How a room deals and shows Clover."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from wordmeadow.rooms.actions import Id
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.lobby import lineup, rota
from wordmeadow.rooms.lobby.offer import FEW, Offer
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.tables.clover import actions, alone, moves, solving
from wordmeadow.rooms.tables.clover.draft import DraftView, draft_view
from wordmeadow.rooms.tables.clover.outline import CloverOutline
from wordmeadow.rooms.tables.clover.result import CloverResult
from wordmeadow.rooms.tables.clover.table import CloverTable
from wordmeadow.rooms.tables.kind import Kind, too_few
from wordmeadow.rules.clover import deal
from wordmeadow.rules.clover.play import unfinished_puzzle
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.clover.variants import big_table
from wordmeadow.rules.clover.view import CloverView, HandView, clover_view, hand_view
from wordmeadow.rules.reason import Reason
from wordmeadow.words.judge import Ruling


class CloverOptions(Struct, frozen=True):
    decoys: Annotated[int, Meta(ge=min(deal.DECOYS), le=max(deal.DECOYS))] = 1
    remedy: bool = True
    puzzle_night: bool = False
    first: Id | None = None
    """The first presenter, or None to draw lots."""
    makers: Annotated[int, Meta(ge=min(big_table.MAKERS), le=max(big_table.MAKERS))] = big_table.USUAL_MAKERS
    """How many make a puzzle at a big table."""


class _TableFields(Struct, frozen=True):
    final_say: str | None = None
    may_go_on: tuple[str, ...] = ()
    """Besides the host."""


class _YouFields(Struct, frozen=True):
    hand: HandView | None = None


class Clover(Kind[CloverTable]):
    name = game = "clover"
    table, result, options = CloverTable, CloverResult, CloverOptions
    view, draft_view, table_fields, you_fields = CloverView, DraftView, _TableFields, _YouFields
    outline = CloverOutline()
    judge_sees_secret = True
    solo: ClassVar = {"clover": alone.with_computer}
    moves: ClassVar = {
        actions.Write: moves.write,
        actions.Reopen: moves.reopen,
        actions.Redeal: moves.redeal,
        actions.GoOn: moves.go_on,
        actions.ProposeRemake: moves.propose_remake,
        actions.Place: solving.place,
        actions.Agree: solving.agree,
        actions.Disagree: solving.disagree,
        actions.FinalSay: solving.use_final_say,
        actions.AskIdea: solving.ask_idea,
        actions.OfferIdea: solving.offer_idea,
    }

    def is_chosen(self, settings: Settings) -> bool:
        return settings.game == self.game and not settings.slow

    def require_options(self, room: Room, chosen: Mapping[str, Any]) -> None:
        if chosen.get("first"):
            room.seat(chosen["first"])

    def most_players(self, settings: Settings) -> int:
        return max(PLAYERS)

    def words_needed(self, settings: Settings, players: int) -> int:
        options = settings.read(CloverOptions)
        makers = big_table.count_makers(max(players, min(PLAYERS)), options.makers)
        return deal.keywords_needed(makers, options.decoys)

    def fewest_words(self, settings: Settings, players: int) -> int:
        return deal.keywords_needed(1, settings.read(CloverOptions).decoys)

    def missing(self, players: Sequence[Seat]) -> tuple[Reason, ...]:
        return too_few(players, min(PLAYERS))

    def offers(self, settings: Settings, people: int) -> Iterator[Offer]:
        if people in FEW:
            yield Offer(name="clover", computers=0)
        elif people in big_table.PLAYERS:
            yield Offer(name="big_table")

    def picked(self, room: Room, players: Sequence[Seat]) -> Sequence[str]:
        options = room.settings.read(CloverOptions)
        return big_table.pick_makers(rota.queue(room, players), options.makers, options.first)

    def draw_lots(self, room: Room, players: Sequence[Seat], rng: Random) -> Room:
        return replace(lineup.with_seats_by_lot(room, rng), settings=room.settings.choosing(first=None))

    def deal(self, room: Room, players: Sequence[Seat], words: Sequence[str], rng: Random) -> Room:
        options, seats = room.settings.read(CloverOptions), [seat.id for seat in players]
        makers = self.picked(room, players)
        game = deal.deal(
            seats,
            words,
            rng,
            first=options.first if options.first in seats else None,
            makers=makers,
            decoys=options.decoys,
            remedy=options.remedy,
            puzzle_night=options.puzzle_night,
            short_list=len(words) < self.words_needed(room.settings, len(players)),
        )
        room = rota.dealt(room, players, makers)
        # The first presenter is chosen anew for each game (C23).
        return replace(room, table=CloverTable(game=game), settings=room.settings.choosing(first=None))

    def settle(self, room: Room, table: CloverTable, context: Context) -> Change:
        if table.game.phase == "reveal":
            room = rota.served(room, {clue.by for clue in table.game.puzzle.clues if clue.by})
        return moves.count_vote(room, table, context)

    def ruling(self, room: Room, table: CloverTable, seat: str, clue: str, side: int) -> Ruling:
        return moves.ruling(room, unfinished_puzzle(table.game, seat), side, clue)

    def show(self, table: CloverTable) -> CloverView:
        return clover_view(table.game)

    def show_draft(self, room: Room, table: CloverTable) -> DraftView | None:
        draft = table.draft
        return draft_view(draft, room.people_present(draft.agreed)) if draft else None

    def show_table(self, room: Room, table: CloverTable) -> _TableFields:
        return _TableFields(solving.final_say(room, table.game), moves.may_go_on(room, table.game))

    def show_you(self, room: Room, table: CloverTable, device: str, seat: str | None) -> _YouFields:
        return _YouFields(hand_view(table.game, seat) if seat else None)
