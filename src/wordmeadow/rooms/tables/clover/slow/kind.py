"""How a room deals and shows slow Clover."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from msgspec import Struct
from msgspec.structs import replace

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.lobby import lineup
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Settings
from wordmeadow.rooms.tables.clover.actions import Reopen, Write
from wordmeadow.rooms.tables.clover.kind import CloverOptions
from wordmeadow.rooms.tables.clover.moves import ruling
from wordmeadow.rooms.tables.clover.slow import actions, moves
from wordmeadow.rooms.tables.clover.slow.result import SlowResult
from wordmeadow.rooms.tables.clover.slow.table import SlowTable
from wordmeadow.rooms.tables.kind import Kind, too_few
from wordmeadow.rules.clover.deal import keywords_needed
from wordmeadow.rules.clover.scoresheet import PLAYERS
from wordmeadow.rules.clover.slow import play
from wordmeadow.rules.clover.slow.state import SlowGame
from wordmeadow.rules.clover.slow.view import BoardView, SlowView, boards_view, hand_view, slow_view
from wordmeadow.rules.clover.variants.short_list import share_out
from wordmeadow.rules.clover.view import HandView
from wordmeadow.rules.reason import Reason
from wordmeadow.words.judge import Ruling


class _YouFields(Struct, frozen=True):
    hand: HandView | None = None
    boards: tuple[BoardView, ...] | None = None


def _to_send(room: Room, context: Context) -> Change:
    """One puzzle for friends. There is no chat, in which those who have solved it could spoil it."""
    return Change(replace(room, settings=replace(room.settings.choosing(sent=True), slow=True, chat=False)))


class SlowClover(Kind[SlowTable]):
    name, game = "slow", "clover"
    table, result = SlowTable, SlowResult
    view, you_fields = SlowView, _YouFields
    judge_sees_secret = True
    solo: ClassVar = {"send": _to_send}
    moves: ClassVar = {
        Write: moves.write,
        Reopen: moves.reopen,
        actions.OpenPuzzle: moves.open_puzzle,
        actions.TryPuzzle: moves.try_puzzle,
    }

    def is_chosen(self, settings: Settings) -> bool:
        return settings.game == self.game and settings.slow

    def most_players(self, settings: Settings) -> int:
        return max(PLAYERS)

    def words_needed(self, settings: Settings, players: int) -> int:
        return keywords_needed(max(players, 1), settings.read(CloverOptions).decoys)

    def fewest_words(self, settings: Settings, players: int) -> int:
        return self.words_needed(settings, 1)

    def missing(self, players: Sequence[Seat]) -> tuple[Reason, ...]:
        """One can begin, and write while the others find the link."""
        return too_few(players, 1)

    def draw_lots(self, room: Room, players: Sequence[Seat], rng: Random) -> Room:
        return lineup.with_seats_by_lot(room, rng)

    def deal(self, room: Room, players: Sequence[Seat], words: Sequence[str], rng: Random) -> Room:
        settings, options = room.settings, room.settings.read(CloverOptions)
        own = settings.only_list
        # Nobody knows yet how many will join, so a list counts as short unless it could serve a full table.
        short = own is not None and own.count < self.words_needed(settings, max(PLAYERS))
        game = SlowGame(
            options.decoys, options.puzzle_night, short_list=short, sent=bool(settings.options.get("sent"))
        )
        shares = share_out(words, len(players), self.words_needed(settings, 1), rng)
        for seat, keywords in zip(players, shares, strict=True):
            game = play.join(game, seat.id, keywords, rng)
        return replace(room, table=SlowTable(game=game), settings=settings.choosing(sent=False))

    def settle(self, room: Room, table: SlowTable, context: Context) -> Change:
        return moves.deal_in_latecomers(room, context)

    def ruling(self, room: Room, table: SlowTable, seat: str, clue: str, side: int) -> Ruling:
        return ruling(room, play.unfinished_puzzle(table.game, seat), side, clue)

    def show(self, table: SlowTable) -> SlowView:
        return slow_view(table.game)

    def show_you(self, room: Room, table: SlowTable, device: str, seat: str | None) -> _YouFields:
        return (
            _YouFields(hand_view(table.game, seat), boards_view(table.game, seat)) if seat else _YouFields()
        )
