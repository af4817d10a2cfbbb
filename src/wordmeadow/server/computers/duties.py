"""What a room's computer players owe. It is derived from the room alone, so it resumes after a restart.

A duty's `think` is built from views only, and runs in another process.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random

from wordmeadow.rooms import actions, draft
from wordmeadow.rooms.hints import Point
from wordmeadow.rooms.room import Draft, Room, Seat
from wordmeadow.rules.clover import view as clover_view
from wordmeadow.rules.clover.state import Game as CloverGame
from wordmeadow.rules.field import view as field_view
from wordmeadow.rules.field.state import Game as FieldGame
from wordmeadow.server.computers import thoughts

_MOST_REDEALS = 40
"""Two deals in five can be solved, so this is never reached. It only guards against a loop."""


@dataclass(frozen=True, slots=True)
class Duty:
    id: str
    """The same on every node, so that two cannot both play it."""
    seat: str
    pause: float
    """How long a person would take, in seconds."""
    think: Callable[[], actions.Action | Point]


def duties(room: Room) -> Iterator[Duty]:
    computers = [seat for seat in room.seats if seat.computer and seat.id in room.players]
    if computers and room.clover:
        yield from _clover(room, room.clover, computers)
    elif computers and room.field:
        yield from _field(room, room.field, computers)


def _clover(room: Room, game: CloverGame, computers: list[Seat]) -> Iterator[Duty]:
    puzzle = clover_view.clover_view(game).puzzle
    for seat in computers:
        if (hand := clover_view.hand_view(game, seat.id)) and not hand.finished:
            write: Callable[[], actions.Action] = partial(thoughts.write, hand, *_mind(room, seat))
            solo = len(game.players) == 2 and len(computers) == 1 and room.settings.own_words is None
            if solo and game.turn == 0 and game.dealt < 2 + _MOST_REDEALS:
                # The dealer's check, after the computer has written: it alone sees the decoys.
                write = partial(thoughts.solvable_or_redeal, write, game.secret_of(seat.id))
            # The serial changes with a seat's holder, who may have reopened the computer's clues.
            yield _duty(room, seat, f"write{hand.puzzle}.{room.serial}", 1.5, write)
    if puzzle and room.draft:
        yield from _admission(
            room, computers[0], (*puzzle.clues, *(w for card in puzzle.cards for w in card))
        )
        yield from _solving(room, room.draft, puzzle, computers)
    if game.phase == "reveal" and len(computers) == len(game.players):
        yield _duty(room, computers[0], "go on", 12, actions.GoOn)


def _solving(
    room: Room, board: Draft, puzzle: clover_view.PuzzleView, computers: list[Seat]
) -> Iterator[Duty]:
    """Alone, a computer solves. Beside people it moves nothing, and offers an idea only when asked."""
    solvers = [seat for seat in computers if seat.id != puzzle.maker]
    deciding = draft.final_say(room)
    for seat in solvers:
        if seat.id == deciding and room.vote is None:
            solve = partial(thoughts.next_placement, puzzle, board, *_mind(room, seat))
            yield _duty(room, seat, f"move{board.changes}", 1.6 if board.changes else 4, solve)
    if solvers and board.idea_asked and board.idea is None:
        yield _duty(room, solvers[0], "idea", 1.5, partial(thoughts.idea, puzzle, *_mind(room, solvers[0])))


def _field(room: Room, game: FieldGame, computers: list[Seat]) -> Iterator[Duty]:
    view, clue = field_view.field_view(game), game.race.turn.clue
    yield from _admission(room, computers[0], (*game.visible_words, *([clue.word] if clue else [])))
    awaited = [seat for seat in computers if seat.id in game.awaited]
    if game.phase == "clue" and awaited and (key := field_view.key_view(game, awaited[0].id)):
        yield _duty(room, awaited[0], "clue", 4, partial(thoughts.clue, view, key, *_mind(room, awaited[0])))
    elif game.phase == "guessing" and room.people_present(game.awaited):
        for seat in awaited:
            point = Point(seat.id, room.game_number, game.turn, None)
            yield _duty(room, seat, "point", 3, partial(thoughts.point, view, point, *_mind(room, seat)))
    elif game.phase == "guessing" and awaited:
        # The first guess waits longer, so that the other captain has time to challenge.
        pause = 6 if view.may_challenge else 3
        yield _duty(room, awaited[0], "guess", pause, partial(thoughts.guess, view, *_mind(room, awaited[0])))


def _admission(room: Room, seat: Seat, public_words: tuple[str, ...]) -> Iterator[Duty]:
    if room.game and room.sitting.unknown_words_turn != room.game.turn:
        yield _duty(room, seat, "admit", 0, partial(thoughts.admit, public_words))


def _duty(
    room: Room, seat: Seat, name: str, pause: float, think: Callable[[], actions.Action | Point]
) -> Duty:
    return Duty(f"{_moment(room, seat)}.{name}", seat.id, pause, think)


def _mind(room: Room, seat: Seat) -> tuple[thoughts.Strength, Random]:
    """Chance that stays the same for a whole turn, so that a computer does not change its mind in it."""
    return seat.computer or "steady", Random(f"{room.key}.{_moment(room, seat)}")


def _moment(room: Room, seat: Seat) -> str:
    return f"{room.game_number}.{room.game.turn if room.game else 0}.{seat.id}"
