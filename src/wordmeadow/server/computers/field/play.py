"""What computers owe in a game of Field."""

from collections.abc import Iterator
from functools import partial
from random import Random

from msgspec.structs import replace

from wordmeadow.bots import field
from wordmeadow.bots.field.stopping import Guess
from wordmeadow.rooms.hints import Point
from wordmeadow.rooms.person import Seat
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.settings import Strength
from wordmeadow.rooms.tables.field.actions import GiveClue, Reveal, Stop
from wordmeadow.rooms.tables.field.table import FieldTable
from wordmeadow.rules.field.key import Role
from wordmeadow.rules.field.script import next_clue
from wordmeadow.rules.field.view import FieldView, field_view, key_view
from wordmeadow.server.computers.duty import Duty, duty, manner, pointing, report_unknown
from wordmeadow.words.languages import Language


def duties(room: Room, table: FieldTable, computers: list[Seat]) -> Iterator[Duty]:
    game = table.game
    view, clue = field_view(game), game.race.turn.clue
    yield from report_unknown(room, computers[0], (*game.visible_words, *([clue.word] if clue else [])))
    awaited = [seat for seat in computers if seat.id in game.awaited]
    if game.phase == "clue" and awaited and table.script:
        line = next_clue(table.script, game.race)
        yield duty(room, awaited[0], "clue", 1.5, GiveClue(line.word, line.number, line.meant))
    elif game.phase == "clue" and awaited and (key := key_view(game, awaited[0].id)):
        yield duty(room, awaited[0], "clue", 4, partial(_clue, view, key, *manner(room, awaited[0])))
    elif game.phase == "guessing" and room.people_present(game.awaited):
        for seat in awaited:
            point = Point(seat.id, room.game_number, game.turn, None)
            yield pointing(room, seat, partial(_point, view, point, *manner(room, seat)))
    elif game.phase == "guessing" and awaited:
        # The first guess waits longer, so that the other captain has time to challenge.
        pause = 6 if view.may_challenge else 3
        yield duty(room, awaited[0], "guess", pause, partial(_guess, view, *manner(room, awaited[0])))


def _clue(
    view: FieldView, key: tuple[Role, ...], strength: Strength, rng: Random, language: Language
) -> GiveClue:
    return GiveClue(*field.give_clue(view, key, strength, rng, language))


def _guess(view: FieldView, strength: Strength, rng: Random, language: Language) -> Reveal | Stop:
    return as_move(field.guess(view, strength, rng, language))


def _point(view: FieldView, hand: Point, strength: Strength, rng: Random, language: Language) -> Point:
    return as_pointing(field.guess(view, strength, rng, language), hand)


def as_move(guess: Guess) -> Reveal | Stop:
    return Reveal(guess) if isinstance(guess, int) else Stop(guess)


def as_pointing(guess: Guess, empty_hand: Point) -> Point:
    return replace(empty_hand, card=guess) if isinstance(guess, int) else empty_hand
