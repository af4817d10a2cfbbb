"""Clover in a room: writing, going on, and drawing cards for a new puzzle."""

from msgspec.structs import replace

from wordmeadow.rooms import actions, supply
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.judging import judged
from wordmeadow.rooms.room import Room
from wordmeadow.rules.clover import play
from wordmeadow.rules.clover.deal import keywords_needed
from wordmeadow.rules.clover.state import Clue, Game, RemakeReason
from wordmeadow.rules.refusal import Refusal, require


def clover_of(room: Room) -> Game:
    if room.clover is None:
        raise Refusal("other_game")
    return room.clover


def write(room: Room, action: actions.Write, context: Context) -> Room:
    game = clover_of(room)
    clues = [
        Clue(*judged(room, context.seat, typed, context.world, side=side))
        for side, typed in enumerate(action.clues)
    ]
    return replace(room, clover=play.write(game, context.seat, clues))


def reopen(room: Room, action: actions.Reopen, context: Context) -> Room:
    return replace(room, clover=play.reopen(clover_of(room), context.seat))


def go_on(room: Room, action: actions.GoOn, context: Context) -> Room:
    game = clover_of(room)
    after = play.go_on(game)
    require(context.device == room.host or context.seat in may_go_on(room), "not_yours_to_go_on")
    require(room.vote is None, "vote_open")
    return replace(room, clover=after)


def may_go_on(room: Room) -> tuple[str, ...]:
    """Besides the host: the maker (C20), or any player when the maker is not a person who is here."""
    game = room.clover
    if game is None or game.phase != "reveal":
        return ()
    return room.people_present(game.awaited) or game.players


def remake(room: Room, reason: RemakeReason, context: Context) -> Room:
    room, keywords = _new_keywords(room, context)
    return replace(room, clover=play.remake(clover_of(room), reason, keywords, context.world.rng))


def redeal(room: Room, action: actions.Redeal, context: Context) -> Room:
    room, keywords = _new_keywords(room, context)
    return replace(room, clover=play.redeal(clover_of(room), context.seat, keywords, context.world.rng))


def _new_keywords(room: Room, context: Context) -> tuple[Room, list[str]]:
    game = clover_of(room)
    return supply.draw(room, keywords_needed(1, game.decoys), context.world, game.keywords)
