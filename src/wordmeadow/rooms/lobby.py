"""Between games: the host's settings, the deal, and clearing the table."""

from msgspec import UNSET
from msgspec.structs import asdict, replace

from wordmeadow.rooms import actions, history, lineup, supply
from wordmeadow.rooms.chat import announce
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.room import Room, Sitting
from wordmeadow.rooms.settings import OwnWords
from wordmeadow.rooms.typed_text import tidy
from wordmeadow.rules.clover import deal as clover
from wordmeadow.rules.field import deal as field
from wordmeadow.rules.field.key import Size
from wordmeadow.rules.field.play import end_unfinished
from wordmeadow.rules.refusal import Refusal, require
from wordmeadow.rules.teams import TEAMS

_LONGEST_LIST_NAME = 60


def configure(room: Room, action: actions.Configure, context: Context) -> Room:
    changes = {name: value for name, value in asdict(action).items() if value is not UNSET}
    if changes.get("first"):
        room.seat(changes["first"])
    return replace(room, settings=replace(room.settings, **changes))


def use_words(room: Room, action: actions.UseWords, context: Context) -> Room:
    old = room.settings.own_words
    if action.list != (old.id if old else None):
        require(not room.playing, "words_in_play")
        bookmarks = {source: mark for source, mark in room.bookmarks.items() if not old or source != old.id}
        room = replace(room, bookmarks=bookmarks)
    own = None
    if action.list:
        words = context.world.words(action.list)
        if not words:
            raise Refusal("no_such_list")
        name = tidy(action.name)[:_LONGEST_LIST_NAME]
        own = OwnWords(action.list, name, len(words), action.language, action.mix)
    return replace(room, settings=replace(room.settings, own_words=own))


def draw_lots(room: Room, action: actions.DrawLots, context: Context) -> Room:
    rng = context.world.rng
    if room.settings.game == "clover":
        seats = tuple(rng.sample(room.seats, len(room.seats)))
        return replace(room, seats=seats, settings=replace(room.settings, first=None))
    players = lineup.next_players(room)
    room = replace(room, seats=tuple(replace(seat, captain=False) for seat in room.seats))
    for lot, seat in enumerate(rng.sample(players, len(players))):
        room = room.with_seat(replace(seat, team=TEAMS[lot % 2], captain=lot < 2))
    return room


def start(room: Room, action: actions.Start, context: Context) -> Room:
    require(not room.playing, "game_under_way")
    for obstacle in lineup.missing(room):
        raise Refusal(obstacle.reason, **obstacle.details)
    settings, players, rng = room.settings, lineup.next_players(room), context.world.rng
    room, words = supply.draw(_cleared(room), lineup.words_needed(settings, len(players)), context.world)
    if settings.game == "clover":
        seats = [seat.id for seat in players]
        game = clover.deal(
            seats,
            words,
            rng,
            first=settings.first if settings.first in seats else None,
            decoys=settings.decoys,
            remedy=settings.remedy,
            puzzle_night=settings.puzzle_night,
        )
        # The first presenter is chosen anew for each game (C23).
        room = replace(room, clover=game, settings=replace(settings, first=None))
    elif settings.board == "starter":
        room = replace(room, field=field.deal_starter(lineup.next_teams(room)))
    else:
        size: Size = 5 if settings.board == "large" else 3
        room = replace(room, field=field.deal(lineup.next_teams(room), words, rng, size=size))
    return replace(room, game_number=room.game_number + 1)


def close_game(room: Room, action: actions.CloseGame, context: Context) -> Room:
    require(room.game, "no_game")
    if not room.playing:
        return _cleared(room)
    room = announce(room, context, "abandoned")
    if room.field:
        return replace(room, field=end_unfinished(room.field))
    return _cleared(history.log_game(room, context))


def _cleared(room: Room) -> Room:
    seats = tuple(seat for seat in room.seats if seat.device)
    return replace(room, seats=seats, clover=None, field=None, sitting=Sitting(), draft=None, vote=None)
