"""Field together's moves in a room: clues pass the judge, and latecomers may join a side."""

from functools import partial

from msgspec.structs import replace

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.people import seating
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.field import actions
from wordmeadow.rooms.tables.field.moves import judged_clue, with_reason
from wordmeadow.rooms.tables.kind import table_of
from wordmeadow.rooms.tables.together.actions import LetBegin
from wordmeadow.rooms.tables.together.table import TogetherTable
from wordmeadow.rules.refusal import require
from wordmeadow.rules.teams import other
from wordmeadow.rules.together import play, search
from wordmeadow.rules.together.keys import SIZE
from wordmeadow.rules.together.state import Game
from wordmeadow.words.judge import Ruling, judge_field


def ruling(room: Room, game: Game, clue: str) -> Ruling:
    return judge_field(clue, game.visible_words, room.language, size=SIZE, hidden=game.hidden_numbers)


def let_begin(room: Room, action: LetBegin, context: Context) -> Change:
    return _played(room, play.let_begin(_game(room), context.seat))


def give_clue(room: Room, action: actions.GiveClue, context: Context) -> Change:
    game, seat = _game(room), room.seat(context.seat)
    search.require_giver(game.search, play.side_of(game, seat.id))
    clue = judged_clue(room, seat, action, partial(ruling, room, game))
    return _played(room, play.give_clue(game, seat.id, clue))


def reveal(room: Room, action: actions.Reveal, context: Context) -> Change:
    seat = room.seat(context.seat)
    return _played(room, play.reveal(_game(room), seat.id, action.card, by=seat.holder.id))


def stop(room: Room, action: actions.Stop, context: Context) -> Change:
    seat = room.seat(context.seat)
    return with_reason(_played(room, play.stop(_game(room), seat.id, by=seat.holder.id)), seat, action)


def offer_to_end(room: Room, action: actions.OfferToEnd, context: Context) -> Change:
    game = play.offer_to_end(_game(room), context.seat, offered=action.offered)
    # A side of computers never keeps people at the table.
    others = game.sides[other(play.side_of(game, context.seat))]
    if action.offered and game.phase != "over" and all(room.seat(seat).computer for seat in others):
        game = play.end_unfinished(game)
    return _played(room, game)


def join_team(room: Room, action: actions.JoinTeam, context: Context) -> Change:
    table, seat = table_of(room, TogetherTable), room.seat(context.seat)
    game = play.join(table.game, seat.id, action.team)
    # A guest is a person of their own, whatever the phone that they borrow has shown.
    require(seat.holder.guest or not table.has_seen(seat.device, other(action.team)), table.seen_refusal)
    joined = _played(seating.in_team(room, seat, action.team, captain=False), game)
    return joined.announcing("together.joined", name=seat.name, side=action.team)


def _game(room: Room) -> Game:
    return table_of(room, TogetherTable).game


def _played(room: Room, game: Game) -> Change:
    return Change(room.with_table(replace(table_of(room, TogetherTable), game=game)))
