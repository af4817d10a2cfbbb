"""Slow Clover's moves in a room, and dealing in whoever comes while it runs."""

from msgspec.structs import replace

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.lobby import lineup
from wordmeadow.rooms.people import roster
from wordmeadow.rooms.people.secrecy import is_knowing_watcher
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.clover.actions import Reopen, Write
from wordmeadow.rooms.tables.clover.moves import judged_clues, new_keywords
from wordmeadow.rooms.tables.clover.slow.actions import OpenPuzzle, TryPuzzle
from wordmeadow.rooms.tables.clover.slow.table import SlowTable
from wordmeadow.rooms.tables.kind import table_of
from wordmeadow.rules.clover.slow import play
from wordmeadow.rules.clover.slow.state import SlowGame
from wordmeadow.rules.refusal import require


def write(room: Room, action: Write, context: Context) -> Change:
    game, seat = _game(room), room.seat(context.seat)
    clues = judged_clues(room, seat, play.unfinished_puzzle(game, seat.id), action.clues)
    return _played(room, play.write(game, seat.id, clues))


def reopen(room: Room, action: Reopen, context: Context) -> Change:
    return _played(room, play.reopen(_game(room), context.seat))


def open_puzzle(room: Room, action: OpenPuzzle, context: Context) -> Change:
    return _played(room, play.open_puzzle(_game(room), context.seat, action.puzzle))


def try_puzzle(room: Room, action: TryPuzzle, context: Context) -> Change:
    game, seat = _game(room), room.seat(context.seat)
    solve = game.solve_of(seat.id, action.puzzle)
    require(solve is None or action.attempt == len(solve.attempts), "late")
    return _played(room, play.attempt(game, seat.id, action.puzzle, action.arrangement, by=seat.holder.id))


def deal_in_latecomers(room: Room, context: Context) -> Change:
    """Anyone who wants to play is dealt in at once, unless they have already seen one of this game's."""
    have_played = roster.named_by_table(room)
    for seat in lineup.willing(room):
        game = _game(room)
        able = room.language.sense is not None if seat.computer else seat.holder.id not in have_played
        if not able or not play.may_join(game, seat.id) or is_knowing_watcher(room, seat):
            continue
        if game.sent:
            room = _played(room, play.join_to_solve(game, seat.id)).room
        else:
            room, game, keywords = new_keywords(room, game, context)
            room = _played(room, play.join(game, seat.id, keywords, context.world.rng)).room
    return Change(room)


def _game(room: Room) -> SlowGame:
    return table_of(room, SlowTable).game


def _played(room: Room, game: SlowGame) -> Change:
    return Change(room.with_table(replace(table_of(room, SlowTable), game=game)))
