"""How a room deals and shows Field together."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.actions import AddComputer
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.lobby import lineup
from wordmeadow.rooms.lobby.offer import FEW, Offer
from wordmeadow.rooms.people import seating
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.tables.field import actions
from wordmeadow.rooms.tables.kind import Kind, too_few
from wordmeadow.rooms.tables.together import moves
from wordmeadow.rooms.tables.together.actions import LetBegin
from wordmeadow.rooms.tables.together.outline import TogetherOutline
from wordmeadow.rooms.tables.together.result import TogetherResult
from wordmeadow.rooms.tables.together.table import TogetherTable
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.teams import TEAMS, Team
from wordmeadow.rules.together import deal
from wordmeadow.rules.together.keys import CARDS
from wordmeadow.rules.together.search import Difficulty
from wordmeadow.rules.together.view import SideKey, TogetherView, key_view, together_view
from wordmeadow.words.judge import Ruling


class TogetherOptions(Struct, frozen=True):
    board: Literal["together"] = "together"
    difficulty: Difficulty = "standard"


class _YouFields(Struct, frozen=True):
    side_key: SideKey | None = None
    seen_sides: tuple[Team, ...] = ()
    """Those whose key this device has been able to see. It cannot join the other."""


def _with_partner(room: Room, context: Context) -> Change:
    room = replace(room, settings=room.settings.choosing(board="together"))
    return seating.add_computer(room, AddComputer("sharp", "B"), context)


class Together(Kind[TogetherTable]):
    name, game = "together", "field"
    table, result, options = TogetherTable, TogetherResult, TogetherOptions
    view, you_fields = TogetherView, _YouFields
    outline = TogetherOutline()
    solo: ClassVar = {"together": _with_partner}
    moves: ClassVar = {
        LetBegin: moves.let_begin,
        actions.GiveClue: moves.give_clue,
        actions.Reveal: moves.reveal,
        actions.Stop: moves.stop,
        actions.OfferToEnd: moves.offer_to_end,
        actions.JoinTeam: moves.join_team,
    }

    def is_chosen(self, settings: Settings) -> bool:
        return settings.game == self.game and settings.options.get("board") == "together"

    def most_players(self, settings: Settings) -> None:
        return None

    def words_needed(self, settings: Settings, players: int) -> int:
        return CARDS

    def missing(self, players: Sequence[Seat]) -> tuple[Reason, ...]:
        empty = (side for side, seats in _sides(players).items() if not seats)
        lacking = tuple(Reason("together.needs_player", {"side": side}) for side in empty)
        return too_few(players, deal.FEWEST_PLAYERS) or lacking

    def offers(self, settings: Settings, people: int) -> Iterator[Offer]:
        if people in FEW:
            yield Offer(name="together", options={"board": "together"}, computers=0)

    def draw_lots(self, room: Room, players: Sequence[Seat], rng: Random) -> Room:
        return lineup.with_teams_by_lot(room, players, rng)

    def deal(self, room: Room, players: Sequence[Seat], words: Sequence[str], rng: Random) -> Room:
        difficulty = room.settings.read(TogetherOptions).difficulty
        return room.with_table(TogetherTable(game=deal.deal(_sides(players), words, rng, difficulty)))

    def ruling(self, room: Room, table: TogetherTable, seat: str, clue: str, side: int) -> Ruling:
        return moves.ruling(room, table.game, clue)

    def show(self, table: TogetherTable) -> TogetherView:
        return together_view(table.game)

    def show_you(self, room: Room, table: TogetherTable, device: str, seat: str | None) -> _YouFields:
        seen = tuple(side for side in TEAMS if table.has_seen(device, side))
        return _YouFields(key_view(table.game, seat) if seat else None, seen)


def _sides(players: Sequence[Seat]) -> dict[Team, list[str]]:
    return {side: [seat.id for seat in players if seat.team == side] for side in TEAMS}
