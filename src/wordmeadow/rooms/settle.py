"""What follows by itself from any change to a room."""

from msgspec.structs import replace

from wordmeadow.rooms import history, presence, secrecy, votes
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.draft import fresh_draft
from wordmeadow.rooms.room import Room


def settle(before: Room, room: Room, context: Context) -> Room:
    """`room`, which has just been made from `before`, with all that the change entails."""
    same_people = (
        room.seats is before.seats and room.devices is before.devices and room.claims is before.claims
    )
    if same_people and room.game is before.game and room.vote is before.vote:
        return room
    if not same_people:
        room = presence.keep_hosted(presence.without_strangers(room), context)
    if _subject(room) != _subject(before):
        room = replace(room, vote=None)
    room = secrecy.note_sightings(votes.count(room, context))
    game = room.game
    if game is None:
        return room
    if not room.sitting.computers and any(seat.computer and seat.id in game.players for seat in room.seats):
        room = replace(room, sitting=replace(room.sitting, computers=True))
    if before.game and (before.game_number, before.game.turn) == (room.game_number, game.turn):
        return room
    draft = fresh_draft(room.clover) if room.clover else None
    room = replace(room, draft=draft, sitting=replace(room.sitting, since=context.world.clock()))
    return room if room.playing else history.log_game(room, context)


def _subject(room: Room) -> tuple[int, int] | None:
    """What a vote would be about: the puzzle on the table, or the game of Field under way."""
    if not room.playing:
        return None
    return room.game_number, room.clover.puzzle.number if room.clover else 0
