"""A game's life in a room: what it takes to start, the deal, an early end, and clearing the table."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.finishing import log_if_over
from wordmeadow.rooms.lobby import lineup, supply
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import chosen_kind, current_kind
from wordmeadow.rules.reason import Reason
from wordmeadow.rules.refusal import Refusal, require


def next_players(room: Room) -> tuple[Seat, ...]:
    return lineup.next_players(room, chosen_kind(room.settings).most_players(room.settings))


def missing(room: Room, players: tuple[Seat, ...]) -> tuple[Reason, ...]:
    """Everything that stands in the way of a start."""
    kind, own = chosen_kind(room.settings), room.settings.only_list
    reasons, needed = [*kind.missing(players)], kind.fewest_words(room.settings, len(players))
    if own and own.count < needed:
        cause = "too_few_words" if own.mix == "alone" else "no_deck"
        reasons.append(Reason(f"refusal.{cause}", {"needed": needed, "count": own.count}))
    if kind.language(room.settings).sense is None and any(seat.computer for seat in players):
        reasons.append(Reason("refusal.computers_need_english"))
    return tuple(reasons)


def warnings(room: Room, players: tuple[Seat, ...]) -> tuple[Reason, ...]:
    """What the host should know of the game under way, or else the next, though it stops nothing."""
    if room.playing:
        return current_kind(room).warnings(room, players)
    return (
        *lineup.about([seat for seat in players if room.is_away(seat)], "dealt_in_absent"),
        *lineup.about(lineup.sitting_out(room), "will_sit_out"),
        *chosen_kind(room.settings).warnings(room, players),
    )


def draw_lots(room: Room, action: actions.DrawLots, context: Context) -> Change:
    return Change(chosen_kind(room.settings).draw_lots(room, next_players(room), context.world.rng))


def start(room: Room, action: actions.Start, context: Context) -> Change:
    require(not room.playing, "game_under_way")
    kind, players, absent = chosen_kind(room.settings), next_players(room), lineup.sitting_out(room)
    for obstacle in missing(room, players):
        raise Refusal.of(obstacle)
    room, words = supply.for_game(room, kind.words_needed(room.settings, len(players)), context.world)
    room = kind.deal(room, players, words, context.world.rng)
    seats = tuple(replace(seat, dealt_in=seat.id in room.players) for seat in room.seats)
    change = Change(replace(room, seats=seats, game_number=room.game_number + 1))
    for notice in lineup.about(absent, "sits_out"):
        change = change.announcing(notice.reason, **notice.details)
    return change


def end_game(room: Room, action: actions.GameAction, context: Context) -> Change:
    if room.table is None:
        raise Refusal("no_game")
    return Change(room.with_table(room.table.ended_early())).announcing("abandoned")


def close_game(room: Room, action: actions.CloseGame, context: Context) -> Change:
    require(room.table, "no_game")
    if not room.playing:
        return _cleared(room)
    ended = end_game(room, action, context).then(log_if_over, context)
    return ended.then(_cleared) if room.table and not room.table.has_result_when_ended else ended


def _cleared(room: Room) -> Change:
    return Change(room.with_table(None))
