"""Whatever a release has stored must open, whole, in every later one. Never edit a fixture."""

import json
from pathlib import Path

import pytest

from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rooms import export, saved
from wordmeadow.rooms.actions import Ballot
from wordmeadow.rooms.entries import FinishedGame
from wordmeadow.rooms.room import Room

FIXTURES = Path(__file__).parents[1] / "fixtures"
ROOMS, GAMES = (sorted(FIXTURES.glob(f"format-*/{kind}/*.json")) for kind in ("rooms", "games"))


def name(path):
    return f"{path.parts[-3]}-{path.stem}"


def holds(new, old):
    """Whether `new` has all that `old` has."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_this_format_has_a_fixture_of_each_game_in_each_phase():
    rooms = [
        saved.decode(path.read_bytes(), Room) for path in FIXTURES.glob(f"format-{saved.FORMAT}/rooms/*")
    ]
    assert {room.clover.phase for room in rooms if room.clover} == {"writing", "solving", "reveal", "over"}
    assert {room.field.phase for room in rooms if room.field} == {"clue", "guessing", "challenge", "over"}
    assert Table().room.format == Table(2).writing().finish_clover().games[0].format == saved.FORMAT


@pytest.mark.parametrize(
    "path", [path for path in ROOMS + GAMES if f"format-{saved.FORMAT}" in path.parts], ids=name
)
def test_nothing_in_this_format_is_dropped_on_reading(path):
    opened = saved.decode(path.read_bytes(), Room if path in ROOMS else FinishedGame)
    assert holds(json.loads(saved.encode(opened)), json.loads(path.read_bytes()))


@pytest.mark.parametrize("path", ROOMS, ids=name)
def test_a_saved_room_plays_on_to_the_end_of_a_game(path):
    table = Table(0, first_id=1000)
    table.room = saved.decode(path.read_bytes(), Room)
    if not table.room.playing:
        table.start()
    if table.room.clover and table.room.vote:
        table.by(table.room.vote.proposer, Ballot(False))
    (game,) = (table.finish_clover() if table.room.clover else table.finish_field()).games
    assert not game.abandoned


@pytest.mark.parametrize("path", GAMES, ids=name)
def test_a_saved_game_can_be_exported(path):
    assert b"whimsy" in export.as_csv([path.read_bytes()])


def test_an_older_format_is_upgraded_step_by_step(monkeypatch):
    steps = {
        1: lambda room: {**room, "serial": room["serial"] + 1},
        2: lambda room: {**room, "serial": room["serial"] * 10},
    }
    old = saved.encode(Table(3).room)
    monkeypatch.setattr(saved, "FORMAT", 3)
    monkeypatch.setitem(saved.UPGRADES, Room, steps)
    room = saved.decode(old, Room)
    assert (room.format, room.serial) == (3, 40)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b'{"format":2}', "newer_format"),
        (b'{"format":0}', "damaged"),
        (b'{"format":1}', "damaged"),
        (b"\xff", "damaged"),
    ],
)
def test_what_cannot_be_opened_is_refused_by_name(data, reason):
    with refused(reason):
        saved.decode(data, Room)
