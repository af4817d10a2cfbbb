"""Two rooms that differ only in what a viewer may not know must give that viewer the same bytes."""

import dataclasses
import json
from collections import Counter
from copy import deepcopy
from random import Random
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from tests.support import together
from tests.support.actions import (
    AddGuest,
    EndGame,
    Join,
    JoinAsScreen,
    OpenPuzzle,
    Reveal,
    TryPuzzle,
    UseWords,
    Write,
)
from tests.support.hall import KINDS_OF_GAME, ORGANISER, Hall
from tests.support.random_play import random_step
from tests.support.recorder import Recorder
from tests.support.recorder import greeting as first_frame
from tests.support.table import Table
from wordmeadow.rooms import hints, saved
from wordmeadow.rooms.history.entries import ChatLine
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rooms.views.glimpse import glimpse
from wordmeadow.rules.clover.cards import rightly_placed
from wordmeadow.rules.clover.deal import deal_puzzle
from wordmeadow.rules.clover.state import Clue
from wordmeadow.rules.refusal import Refusal
from wordmeadow.server.events.audience import EventAudience
from wordmeadow.server.live.audience import Audience


def table_for(game, seed):
    """Players, a guest on the host's phone, a big screen, and a watcher."""
    board = ("fresh", "large")[seed % 2]
    if game == "together":
        game, board = "field", game
    settings = {"game": "clover", "slow": True} if game == "slow" else {"game": game}
    table = Table(4, seed=seed, decoys=seed % 4 + 1, board=board, **settings)
    return table.act("Ann", AddGuest("Kid")).act("tv", JoinAsScreen()).start().act("Wat", Join("Wat"))


def with_other_secrets(room, seat, rng):
    """The room with everything redrawn that `seat` (or None, the table) may not know."""
    if not room.playing:
        return room
    return room.with_table(replace(room.table, game=REDRAW[room.table.kind](room.table.game, seat, rng)))


def other_field(game, seat, rng):
    return game if seat in game.captains else dataclasses.replace(game, race=other_race(game.race, rng))


def other_clover(game, seat, rng):
    puzzles = [
        puzzle if line.revealed else other_puzzle(game, puzzle, seat, rng)
        for line, puzzle in zip(game.sheet.lines, game.puzzles, strict=True)
    ]
    return dataclasses.replace(game, puzzles=tuple(puzzles))


def other_slow(game, seat, rng):
    """A maker knows their layout and every attempt at it, and a solver only their own attempts."""
    puzzles, solves = [], list(game.solves)
    for puzzle in game.puzzles:
        solve = game.solve_of(seat, puzzle.number)
        if (puzzle.maker == seat and game.solves_of(puzzle)) or (solve and solve.revealed):
            puzzles.append(puzzle)
            continue
        at_table = SimpleNamespace(phase="solving" if solve else "writing")
        at_table.puzzle = dataclasses.replace(puzzle, attempts=solve.attempts if solve else ())
        puzzles.append(dataclasses.replace(other_puzzle(at_table, at_table.puzzle, seat, rng), attempts=()))
        for at, each in enumerate(solves):
            if each.puzzle == puzzle.number and each != solve:
                solves[at] = dataclasses.replace(each, attempts=(puzzles[-1].layout,) * len(each.attempts))
    return dataclasses.replace(game, puzzles=tuple(puzzles), solves=tuple(solves))


REDRAW = {
    "clover": other_clover,
    "field": other_field,
    "together": together.with_other_keys,
    "slow": other_slow,
}


def other_race(race, rng):
    hidden = [role for card, role in enumerate(race.key.roles) if card not in race.revealed]
    rng.shuffle(hidden)
    roles = tuple(role if card in race.revealed else hidden.pop() for card, role in enumerate(race.key.roles))
    turns = tuple(
        dataclasses.replace(turn, clue=dataclasses.replace(turn.clue, meant=(8,), verdict="doubtful"))
        if turn.clue
        else turn
        for turn in race.turns
    )
    return dataclasses.replace(race, key=dataclasses.replace(race.key, roles=roles), turns=turns)


def other_puzzle(game, puzzle, seat, rng):
    fresh = [f"other{rng.random()}" for _ in range(4 * len(puzzle.cards))]
    on_table = game.phase == "solving" and puzzle is game.puzzle
    if puzzle.maker == seat:
        own = dict(puzzle.layout)
        cards = tuple(
            card if at in own else tuple(fresh[4 * at : 4 * at + 4]) for at, card in enumerate(puzzle.cards)
        )
        return puzzle if on_table else dataclasses.replace(puzzle, cards=cards)
    other = deal_puzzle(puzzle.number, puzzle.maker, fresh, rng)
    if not on_table:
        clues = tuple(Clue("unseen", by=clue.by) for clue in puzzle.clues)
        return dataclasses.replace(other, clues=clues, finished=puzzle.finished)
    # Another layout that the same checks would have come from.
    layout, clues = other.layout, tuple(Clue(clue.text, "doubtful", clue.by) for clue in puzzle.clues)
    for attempt in puzzle.attempts:
        right = rightly_placed(attempt, puzzle.layout)
        layout = tuple(
            was
            if is_right
            else was._replace(rotation=rng.choice([r for r in range(4) if (was.card, r) != tried]))
            for was, tried, is_right in zip(puzzle.layout, attempt, right, strict=True)
        )
    return dataclasses.replace(puzzle, layout=layout, clues=clues)


def heard(table, room, viewer, device, act):
    """All that a viewer is sent: a greeting, the news of one action, and any answer or ruling."""
    twin = Table(0)
    twin.room, twin.world = room, dataclasses.replace(table.world, rng=deepcopy(table.world.rng))
    audience, connection = Audience(room, ()), Recorder(*viewer)
    audience.greet(connection)
    audience.connections.append(connection)
    try:
        ruling = connection.seat and hints.ruling(room, viewer[0], connection.seat, "whimsy", 0)
    except Refusal as refusal:
        ruling = refusal.reason
    # Another seat's private move is that seat's business; its refusal goes to the sender alone.
    own = device == viewer[0] and (
        act.seat == connection.seat or not isinstance(act.action, Write | TryPuzzle)
    )
    receipt = twin.send(device, act)
    greeting = [*connection.frames, ruling]
    audience.show(twin.room, [entry for entry in twin.entries if isinstance(entry, ChatLine)], {})
    return greeting, connection.frames[1:], receipt if own else None, twin.room, connection.seat


def tells_by_the_rules(before, after, seat_before, seat_after, act):
    """Whether an action rightly showed something new: a turn moved on, or the viewer's seat changed."""
    moved_on = (before.game_number, before.table and before.table.turn) != (
        after.game_number,
        after.table and after.table.turn,
    )
    others_clues = isinstance(act.action, Write) and act.seat != seat_before
    secrets = [room.table and room.table.secret_of(seat_before) for room in (before, after)]
    own_board = isinstance(act.action, OpenPuzzle | TryPuzzle)
    return moved_on or others_clues or own_board or secrets[0] != secrets[1] or seat_before != seat_after


@pytest.mark.parametrize("game", ["clover", "field", "together"])
@pytest.mark.parametrize("seed", range(2))
async def test_no_viewer_can_tell_two_rooms_apart_that_differ_only_in_secrets(game, seed):
    differed = differences_unseen(table_for(game, seed), Random(seed), 250)
    assert all(
        differed[phase] > 10
        for phase in (("writing", "solving") if game == "clover" else ("clue", "guessing"))
    )


@pytest.mark.parametrize(("people", "words"), [(9, None), (3, 25), (12, 20)])
async def test_c26_c27_nor_at_a_big_table_or_when_puzzles_share_their_keywords(people, words):
    table = Table(people - 1, seed=people).act("Ann", AddGuest("Kid")).act("tv", JoinAsScreen())
    if words:
        table.lists["own"] = [f"own{number}" for number in range(words)]
        table.act("Ann", UseWords("own"))
    differed = differences_unseen(table.start().act("Wat", Join("Wat")), Random(people), 150)
    assert differed["writing"] > 10 < differed["solving"]


@pytest.mark.parametrize("seed", range(2))
async def test_c28_nor_when_everyone_solves_on_a_board_of_their_own(seed):
    table = table_for("slow", seed)
    assert differences_unseen(table, Random(seed), 250)["playing"] > 100
    assert table.games or any(solve.revealed for solve in table.game.solves)


async def test_nor_does_the_daily_field_show_its_key_or_the_clues_to_come():
    rng, table = Random(0), Table(1).daily_field()
    for card in [card for card, role in enumerate(table.game.race.key.roles) if role != "stop"][:8]:
        if table.game.phase == "clue":
            table.clue()
        other = with_other_secrets(table.room, "s1", rng)
        other = other.with_table(replace(other.table, script=()))
        assert other.table.game != table.game
        for viewer in (
            ("Ann", "s1"),
            ("Ann", "table"),
            ("Ann", table.game.active.captain),
            ("stranger", None),
        ):
            assert first_frame(table.room, *viewer) == first_frame(other, *viewer)
        table.act("Ann", Reveal(card))


@pytest.mark.parametrize("phase", ["clue", "last_chance"])
async def test_f22_f23_nor_once_a_key_is_cleared_or_the_turns_are_used_up(phase):
    """Random play seldom gets so far."""
    table = table_for("together", 0)
    late = (
        together.turn(together.fresh(), *together.ON_A)
        if phase == "clue"
        else together.wasted(together.fresh(), 9)
    )
    game, differed = dataclasses.replace(late, sides=table.game.sides), Counter()
    start = table.room.with_table(replace(table.room.table, game=game))
    for seed in range(6):
        table.room = start
        differed += differences_unseen(table, Random(seed), 6)
    assert differed[phase] > 10


def differences_unseen(table, rng, steps):
    """Play at random, and count by phase the rooms with other secrets that looked the same to a viewer."""
    differed = Counter()
    for _ in range(steps):
        room, (device, act) = table.room, random_step(table, rng)
        viewers = [(seat.device, seat.id) for seat in room.seats if seat.device in room.devices]
        viewers = [
            *rng.sample(viewers, 2),
            (room.host, "table"),
            ("tv", None),
            ("stranger", None),
            (device, act.seat),
        ]
        for viewer in viewers:
            greeting, news, answer, after, seat_after = heard(table, room, viewer, device, act)
            seat = Recorder(*viewer).looking_at(room)
            other = with_other_secrets(room, seat, rng)
            other_greeting, other_news, other_answer, other_after, _ = heard(
                table, other, viewer, device, act
            )
            assert (greeting, answer) == (other_greeting, other_answer)
            if not any(
                tells_by_the_rules(room, each, seat, seat_after, act) for each in (after, other_after)
            ):
                assert news == other_news
                differed[room.table and KINDS[room.table.kind].show(room.table).phase] += other != room
        table.send(device, act)
    return differed


def told_by_event(hall, room):
    """All that an event's sockets are sent, an organiser's and the players', while its table is `room`."""
    audience, connections = EventAudience(), [Recorder(device, None) for device in (ORGANISER, *room.devices)]
    audience.show(hall.event, {1: glimpse(room)}, ())
    for connection in connections:
        audience.greet(connection)
    return [connection.frames for connection in connections]


@pytest.mark.parametrize("settings", KINDS_OF_GAME)
async def test_nor_can_an_organiser_from_the_overview_or_by_looking_in(settings):
    rng, hall, differed = (
        Random(0),
        Hall(5, table_size=6, **settings).do("add_guest", name="Kid").do("start"),
        0,
    )
    table = hall.tables[1]
    for _ in range(150):
        if not table.room.playing:
            hall.do("start")
        room, (device, act) = table.room, random_step(table, rng)
        other = with_other_secrets(room, None, rng)
        differed += other != room
        assert told_by_event(hall, room) == told_by_event(hall, other)
        # Asking to look on as a player gets an organiser no further.
        viewer = (ORGANISER, rng.choice([None, *room.players]))
        (greeting, news, _, after, _), (other_greeting, other_news, _, other_after, _) = (
            heard(table, each, viewer, device, act) for each in (room, other)
        )
        assert greeting == other_greeting
        if not any(tells_by_the_rules(room, each, None, None, act) for each in (after, other_after)):
            assert news == other_news
        table.send(device, act)
    assert differed > 100
    assert '"overview":{' in told_by_event(hall, table.room)[0][0]


@pytest.mark.parametrize("game", KINDS)
@pytest.mark.parametrize("seed", range(4))
def test_random_games_end_and_every_room_on_the_way_can_be_saved(game, seed):
    rng, table = Random(seed), table_for(game, seed)
    for step in range(600):
        before = table.room
        if table.send(*random_step(table, rng)).refusal:
            assert replace(table.room, receipts={}) == replace(before, receipts={})
        if step % 10 == 0:
            assert saved.decode(saved.encode(table.room), Room) == table.room
        assert table.room.host in table.room.devices
        assert all(table.room.seat(player) for player in table.room.players)
    if game == "slow" and table.room.playing:
        # Whoever joins is dealt in, so it can go on for as long as people come.
        table.act(table.room.host, EndGame())
    assert table.games
    assert len(table.games) == table.room.game_number - table.room.playing


async def test_a_maker_is_sent_their_square_and_a_watcher_no_keyword():
    table = table_for("clover", 0)
    audience, maker, watcher = Audience(table.room, ()), Recorder("Bo", None), Recorder("Wat", None)
    audience.greet(maker)
    audience.greet(watcher)
    square = table.game.secret_of(table.id("Bo")).square
    assert json.loads(maker.frames[0])["you"]["hand"]["square"] == [list(card) for card in square]
    assert json.loads(watcher.frames[0])["you"]["hand"] is None
