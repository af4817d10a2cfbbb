"""Putting a game into the room's history and its records (C21–C23)."""

from msgspec.structs import replace

from wordmeadow.rooms.context import Context
from wordmeadow.rooms.entries import FinishedGame, Player
from wordmeadow.rooms.room import Room
from wordmeadow.rules.clover import play, records, scoresheet
from wordmeadow.rules.clover import view as clover_view
from wordmeadow.rules.clover.state import Game
from wordmeadow.rules.field import view as field_view


def log_game(room: Room, context: Context) -> Room:
    """Log the game on the table, which has just ended or is being abandoned."""
    room = _with_record(room)
    seats = room.named_in_game
    entry = FinishedGame(
        number=room.games_logged + 1,
        ended_at=context.world.clock(),
        players={seat.id: Player(seat.name, bool(seat.computer)) for seat in room.seats if seat.id in seats},
        language=room.language,
        clover=_last_view(room.clover) if room.clover else None,
        field=field_view.field_view(room.field) if room.field else None,
        abandoned=room.playing,
        comparison=room.sitting.comparison,
    )
    context.entries.append(entry)
    return replace(room, games_logged=entry.number)


def _with_record(room: Room) -> Room:
    """Only a whole game with points, which everyone played to the end, counts."""
    game = room.clover
    if game is None or room.playing or game.left or (total := scoresheet.total(game.sheet)) is None:
        return room
    table, comparison = records.enter(
        room.records, total, players=len(game.players), decoys=game.decoys, computers=room.sitting.computers
    )
    return replace(room, records=table, sitting=replace(room.sitting, comparison=comparison))


def _last_view(game: Game) -> clover_view.CloverView:

    return clover_view.clover_view(game if game.phase == "over" else play.end_early(game))
