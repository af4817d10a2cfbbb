"""What computers owe in a game of Field together. Beside a person on its own side, one only points."""

from collections.abc import Iterator
from functools import partial
from random import Random

from wordmeadow.bots import together
from wordmeadow.rooms.hints import Point
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Strength
from wordmeadow.rooms.tables.field.actions import GiveClue, Reveal, Stop
from wordmeadow.rooms.tables.together.table import TogetherTable
from wordmeadow.rules.together.view import SideKey, TogetherView, key_view, together_view
from wordmeadow.server.computers.duty import Duty, duty, manner, pointing, report_unknown
from wordmeadow.server.computers.field.play import as_move, as_pointing
from wordmeadow.words.languages import Language

Mind = tuple[TogetherView, SideKey, Strength, Random, Language]
"""The arguments of either of the bot's two functions."""


def duties(room: Room, table: TogetherTable, computers: list[Seat]) -> Iterator[Duty]:
    game = table.game
    view, clues = together_view(game), [turn.clue.word for turn in game.search.turns]
    yield from report_unknown(room, computers[0], (*game.visible_words, *clues[-1:]))
    # Where either side may move, people go first: they choose who begins (F21), and take their chance (F23).
    people_may_move = bool(room.people_present(game.awaited))
    for seat in computers:
        key = key_view(game, seat.id)
        if key is None or seat.id not in game.awaited:
            continue
        mind: Mind = (view, key, *manner(room, seat))
        hand = Point(seat.id, room.game_number, game.turn, None)
        if game.phase == "clue":
            if not people_may_move:
                yield duty(room, seat, "clue", 4, partial(_clue, mind))
        elif room.people_present(game.sides[key.side]):
            yield pointing(room, seat, partial(_point, mind, hand))
        elif people_may_move:
            yield duty(room, seat, "sure", 3, partial(_guess_if_sure, mind, hand))
        else:
            yield duty(room, seat, "guess", 3, partial(_guess, mind))


def _clue(mind: Mind) -> GiveClue:
    return GiveClue(*together.give_clue(*mind))


def _guess(mind: Mind) -> Reveal | Stop:
    return as_move(together.guess(*mind))


def _guess_if_sure(mind: Mind, empty_hand: Point) -> Reveal | Point:
    card = together.guess(*mind, may_wait=True)
    return Reveal(card) if isinstance(card, int) else empty_hand


def _point(mind: Mind, hand: Point) -> Point:
    return as_pointing(together.guess(*mind), hand)
