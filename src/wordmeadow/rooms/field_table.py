"""Field in a room: clues pass the judge, and latecomers may join."""

from msgspec.structs import replace

from wordmeadow.rooms import actions, secrecy
from wordmeadow.rooms.chat import announce
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.judging import judged
from wordmeadow.rooms.room import Room
from wordmeadow.rules.field import play
from wordmeadow.rules.field.race import Clue
from wordmeadow.rules.field.state import Game
from wordmeadow.rules.refusal import Refusal, require


def field_of(room: Room) -> Game:
    if room.field is None:
        raise Refusal("other_game")
    return room.field


def give_clue(room: Room, action: actions.GiveClue, context: Context) -> Room:
    game = field_of(room)
    play.require_active_captain(game, context.seat)
    word, verdict = judged(room, context.seat, action.word, context.world)
    clue = Clue(word, action.number, verdict, tuple(sorted(set(action.meant))))
    return replace(room, field=play.give_clue(game, context.seat, clue))


def reveal(room: Room, action: actions.Reveal, context: Context) -> Room:
    return replace(room, field=play.reveal(field_of(room), context.seat, action.card))


def stop(room: Room, action: actions.Stop, context: Context) -> Room:
    return replace(room, field=play.stop(field_of(room), context.seat))


def offer_to_end(room: Room, action: actions.OfferToEnd, context: Context) -> Room:
    game = play.offer_to_end(field_of(room), context.seat, offered=action.offered)
    # A computer captain never keeps people at the table.
    if action.offered and game.phase != "over" and any(room.seat(seat).computer for seat in game.captains):
        game = play.end_unfinished(game)
    return replace(room, field=game)


def join_team(room: Room, action: actions.JoinTeam, context: Context) -> Room:
    game, seat = field_of(room), room.seat(context.seat)
    require(seat.id not in game.players, "already_playing")
    # A guest is a person of their own, whatever the phone that they borrow has shown.
    require(seat.guest or not secrecy.has_seen(room, seat.device, secrecy.KEY), "seen_key")
    room = replace(room, field=play.join(game, seat.id, action.team))
    room = room.with_seat(replace(seat, team=action.team, captain=False, watching=False))
    return announce(room, context, "joined_team", name=seat.name, team=action.team)
