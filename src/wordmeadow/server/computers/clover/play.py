"""What computers owe in a game of Clover."""

from collections.abc import Iterator
from functools import partial

from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.clover.actions import GoOn
from wordmeadow.rooms.tables.clover.solving import final_say
from wordmeadow.rooms.tables.clover.table import CloverTable
from wordmeadow.rules.clover.state import Game
from wordmeadow.rules.clover.view import clover_view, hand_view
from wordmeadow.server.computers.clover import choices
from wordmeadow.server.computers.duty import Choice, Duty, duty, manner, report_unknown, unhurried

_MOST_REDEALS = 40
"""Two deals in five can be solved, so this is never reached. It only guards against a loop."""


def duties(room: Room, table: CloverTable, computers: list[Seat]) -> Iterator[Duty]:
    game = table.game
    yield from _writing(room, game, computers)
    yield from _solving(room, table, computers)
    if game.phase == "reveal" and len(computers) == len(game.players):
        yield duty(room, computers[0], "go on", 12, GoOn())


def _writing(room: Room, game: Game, computers: list[Seat]) -> Iterator[Duty]:
    solo = len(game.players) == 2 and len(computers) == 1 and room.settings.own_words is None
    for seat in computers:
        if (hand := hand_view(game, seat.id)) and (dealt := game.secret_of(seat.id)) and not hand.finished:
            write: Choice = partial(choices.write, hand, *manner(room, seat))
            if solo and game.turn == 0 and game.dealt < 2 + _MOST_REDEALS:
                write = partial(choices.write_or_redeal, dealt, hand, *manner(room, seat))
            # An earlier holder of the seat may have handed clues in already, in this same turn.
            writing = duty(room, seat, f"write{hand.puzzle}.{seat.holder.id}", 1.5, write)
            # Nobody waits for it while people are still writing too.
            yield unhurried(writing) if room.people_present(game.awaited) else writing


def _solving(room: Room, table: CloverTable, computers: list[Seat]) -> Iterator[Duty]:
    """Alone, a computer solves. Beside people it moves nothing, and offers an idea only when asked."""
    draft = table.draft
    if draft is None or (puzzle := clover_view(table.game).puzzle) is None:
        return
    yield from report_unknown(
        room, computers[0], (*puzzle.clues, *(w for card in puzzle.cards for w in card))
    )
    solvers = [seat for seat in computers if seat.id != puzzle.maker]
    deciding = final_say(room, table.game)
    for seat in solvers:
        if seat.id == deciding and table.vote is None:
            solve = partial(choices.next_placement, puzzle, draft, *manner(room, seat))
            yield duty(room, seat, f"move{draft.changes}", 1.6 if draft.changes else 4, solve)
    if solvers and draft.idea_asked and draft.idea is None:
        yield duty(room, solvers[0], "idea", 1.5, partial(choices.idea, puzzle, *manner(room, solvers[0])))
