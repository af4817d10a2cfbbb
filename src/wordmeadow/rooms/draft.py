"""Several hands on one Clover board: moving cards, agreeing, and the final say (C13–C15)."""

from msgspec.structs import replace

from wordmeadow.rooms import actions
from wordmeadow.rooms.context import Context
from wordmeadow.rooms.room import Draft, Room
from wordmeadow.rules.clover import play, scoresheet
from wordmeadow.rules.clover.cards import SLOTS, Arrangement
from wordmeadow.rules.clover.state import Game
from wordmeadow.rules.refusal import Refusal, require


def fresh_draft(game: Game) -> Draft | None:
    """The board at the start of an attempt: right cards stay, locked, and the others lie loose (C18)."""
    if game.phase != "solving":
        return None
    puzzle = game.puzzle
    locked = play.locked_slots(puzzle)
    tried = dict(puzzle.attempts[0]) if puzzle.attempts else {}
    return Draft(
        slots=tuple(puzzle.attempts[0][slot].card if slot in locked else None for slot in SLOTS),
        rotations=tuple(tried.get(card, 0) for card in range(len(puzzle.cards))),
        locked=locked,
    )


def place(room: Room, action: actions.Place, context: Context) -> Room:
    _, draft = _solving(room, context.seat)
    card, slot = action.card, action.slot
    require(0 <= card < len(draft.rotations), "no_such_card")
    origin = draft.slots.index(card) if card in draft.slots else None
    require(origin not in draft.locked and slot not in draft.locked, "locked_card")
    if origin == slot and draft.rotations[card] == action.rotation:
        return room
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
    return replace(room, draft=moved)


def agree(room: Room, action: actions.Agree, context: Context) -> Room:
    game, draft = _solving(room, context.seat)
    _require_as_seen(game, draft, action.arrangement)
    draft = replace(draft, agreed=_with(draft.agreed, context.seat), heard=_with(draft.heard, context.seat))
    if set(room.people_present(game.solvers)) <= set(draft.agreed):
        return replace(room, clover=play.attempt(game, context.seat, draft.arrangement))
    return replace(room, draft=draft)


def disagree(room: Room, action: actions.Disagree, context: Context) -> Room:
    _, draft = _solving(room, context.seat)
    return replace(room, draft=replace(draft, agreed=tuple(s for s in draft.agreed if s != context.seat)))


def use_final_say(room: Room, action: actions.FinalSay, context: Context) -> Room:
    game, draft = _solving(room, context.seat)
    require(context.seat == final_say(room), "not_final_say")
    _require_as_seen(game, draft, action.arrangement)
    return replace(room, clover=play.attempt(game, context.seat, draft.arrangement))


def final_say(room: Room) -> str | None:
    """The nearest person solving on the spectator's left; with none, a computer (C15)."""
    game = room.clover
    if game is None or game.phase != "solving":
        return None
    return scoresheet.final_say(game.sheet, room.people_present(game.solvers) or computer_solvers(room))


def computer_solvers(room: Room) -> tuple[str, ...]:
    solvers = room.clover.solvers if room.clover else ()
    return tuple(seat.id for seat in room.seats if seat.computer and seat.id in solvers)


def ask_idea(room: Room, action: actions.AskIdea, context: Context) -> Room:
    _, draft = _solving(room, context.seat)
    require(computer_solvers(room), "no_computer_solver")
    return replace(room, draft=replace(draft, idea_asked=True))


def offer_idea(room: Room, action: actions.OfferIdea, context: Context) -> Room:
    game, draft = _solving(room, context.seat)
    play.require_complete(action.arrangement, game.puzzle)
    return replace(room, draft=replace(draft, idea=action.arrangement))


def _solving(room: Room, seat: str) -> tuple[Game, Draft]:
    if room.clover is None or room.draft is None:
        raise Refusal("not_solving")
    play.require_solver(room.clover, seat)
    return room.clover, room.draft


def _require_as_seen(game: Game, draft: Draft, arrangement: Arrangement) -> None:
    play.require_complete(arrangement, game.puzzle)
    require(arrangement == draft.arrangement, "draft_changed")


def _with(seats: tuple[str, ...], seat: str) -> tuple[str, ...]:
    return seats if seat in seats else (*seats, seat)
