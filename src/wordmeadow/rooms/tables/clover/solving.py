"""Several hands on one board: moving cards, agreeing, and the final say (C13–C15)."""

from msgspec.structs import replace

from wordmeadow.rooms.change import Change, Context
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.clover import actions
from wordmeadow.rooms.tables.clover.draft import Draft
from wordmeadow.rooms.tables.clover.moves import played
from wordmeadow.rooms.tables.clover.table import CloverTable
from wordmeadow.rules.clover import play, scoresheet
from wordmeadow.rules.clover.cards import Arrangement
from wordmeadow.rules.clover.state import Game
from wordmeadow.rules.refusal import Refusal, require


def place(room: Room, action: actions.Place, context: Context) -> Change:
    table, draft = _solving(room, context.seat)
    card, slot = action.card, action.slot
    require(0 <= card < len(draft.rotations), "no_such_card")
    origin = draft.slots.index(card) if card in draft.slots else None
    require(origin not in draft.locked and slot not in draft.locked, "locked_card")
    if origin == slot and draft.rotations[card] == action.rotation:
        return Change(room)
    slots, rotations = list(draft.slots), list(draft.rotations)
    if origin is not None:
        slots[origin] = None if slot is None else slots[slot]
    if slot is not None:
        slots[slot] = card
    rotations[card] = action.rotation
    moved = replace(
        draft,
        slots=tuple(slots),
        rotations=tuple(rotations),
        agreed=(),
        heard=_with(draft.heard, context.seat),
        mover=context.seat,
        changes=draft.changes + 1,
    )
    return _drafted(room, table, moved)


def agree(room: Room, action: actions.Agree, context: Context) -> Change:
    table, draft = _solving(room, context.seat)
    _require_as_seen(table.game, draft, action.arrangement)
    draft = replace(draft, agreed=_with(draft.agreed, context.seat), heard=_with(draft.heard, context.seat))
    if set(room.people_present(table.game.solvers)) <= set(draft.agreed):
        return played(room, play.attempt(table.game, context.seat, draft.arrangement))
    return _drafted(room, table, draft)


def disagree(room: Room, action: actions.Disagree, context: Context) -> Change:
    table, draft = _solving(room, context.seat)
    return _drafted(room, table, replace(draft, agreed=tuple(s for s in draft.agreed if s != context.seat)))


def use_final_say(room: Room, action: actions.FinalSay, context: Context) -> Change:
    table, draft = _solving(room, context.seat)
    require(context.seat == final_say(room, table.game), "not_final_say")
    _require_as_seen(table.game, draft, action.arrangement)
    return played(room, play.attempt(table.game, context.seat, draft.arrangement))


def final_say(room: Room, game: Game) -> str | None:
    """The nearest person solving on the spectator's left; with none, a computer (C15)."""
    if game.phase != "solving":
        return None
    return scoresheet.final_say(
        game.sheet, room.people_present(game.solvers) or _computer_solvers(room, game)
    )


def ask_idea(room: Room, action: actions.AskIdea, context: Context) -> Change:
    table, draft = _solving(room, context.seat)
    require(_computer_solvers(room, table.game), "no_computer_solver")
    return _drafted(room, table, replace(draft, idea_asked=True))


def offer_idea(room: Room, action: actions.OfferIdea, context: Context) -> Change:
    table, draft = _solving(room, context.seat)
    play.require_complete(action.arrangement, table.game.puzzle)
    return _drafted(room, table, replace(draft, idea=action.arrangement))


def _computer_solvers(room: Room, game: Game) -> tuple[str, ...]:
    return tuple(seat.id for seat in room.seats if seat.computer and seat.id in game.solvers)


def _solving(room: Room, seat: str) -> tuple[CloverTable, Draft]:
    table = room.table
    if not isinstance(table, CloverTable) or table.draft is None:
        raise Refusal("not_solving")
    play.require_solver(table.game, seat)
    return table, table.draft


def _drafted(room: Room, table: CloverTable, draft: Draft) -> Change:
    return Change(room.with_table(replace(table, draft=draft)))


def _require_as_seen(game: Game, draft: Draft, arrangement: Arrangement) -> None:
    play.require_complete(arrangement, game.puzzle)
    require(arrangement == draft.arrangement, "draft_changed")


def _with(seats: tuple[str, ...], seat: str) -> tuple[str, ...]:
    return seats if seat in seats else (*seats, seat)
