"""Whatever a release has stored must open, whole, in every later one. Never edit a fixture."""

import json
from pathlib import Path

import pytest

from tests.support.actions import Ballot
from tests.support.recorder import greeting
from tests.support.refusals import refused
from tests.support.table import Table
from wordmeadow.rooms import saved
from wordmeadow.rooms.history.entries import FinishedGame
from wordmeadow.rooms.history.export import as_csv
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.rooms.views.history import game_view

FIXTURES = Path(__file__).parents[1] / "fixtures"
ROOMS, GAMES = (sorted(FIXTURES.glob(f"format-*/{kind}/*.json")) for kind in ("rooms", "games"))


def name(path):
    return f"{path.parts[-3]}-{path.stem}"


def lost(new, old, at=""):
    """The places where `new` lacks something that `old` has."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(new.get(key, ...), old[key], f"{at}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(new) == len(old):
        return [place for key in range(len(old)) for place in lost(new[key], old[key], f"{at}/{key}")]
    return [] if new == old else [f"{at}: {old} became {new}"]


def test_this_format_has_a_fixture_of_each_game_in_each_phase():
    rooms = [
        saved.decode(path.read_bytes(), Room) for path in FIXTURES.glob(f"format-{saved.FORMAT}/rooms/*")
    ]
    phases = {
        (room.table.kind, KINDS[room.table.kind].show(room.table).phase) for room in rooms if room.table
    }
    assert {kind for kind, phase in phases if phase == "over"} == set(KINDS)
    assert phases >= {("clover", phase) for phase in ("writing", "solving", "reveal", "over")}
    assert phases >= {("field", phase) for phase in ("clue", "guessing", "challenge", "over")}
    assert Table().room.format == Table(2).writing().finish_clover().saved_games[0].format == saved.FORMAT


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("format-1/rooms/*")), ids=name)
def test_a_room_of_format_1_shows_all_that_its_release_showed(path):
    """`sent-1` has the frames that the release itself sent for each of these rooms."""
    room = saved.decode(path.read_bytes(), Room)
    then = json.loads((FIXTURES / "sent-1" / path.name).read_bytes())
    shown = then["shared"]["room"]
    # The next game is rightly another now: the starter board is not dealt twice, nor is anyone who is away.
    if (then["shared"]["field"] or {}).get("starter"):
        shown["settings"]["board"], shown["lobby"]["words_needed"] = "fresh", 9
    if any(seat["away"] for seat in shown["seats"]):
        del shown["lobby"], shown["warnings"]
    for seat, you in then["you"].items():
        assert not lost(greeting(room, room.seat(seat).device, seat), then["shared"] | {"you": you})
    assert not lost(greeting(room, "stranger")["door"], then["door"])


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("format-1/games/*")), ids=name)
def test_a_game_of_format_1_is_sent_whole(path):
    sent = saved.encode(game_view(saved.decode(path.read_bytes(), FinishedGame)))
    assert not lost(json.loads(sent), json.loads(path.read_bytes()))


@pytest.mark.parametrize(
    "path", [path for path in ROOMS + GAMES if f"format-{saved.FORMAT}" in path.parts], ids=name
)
def test_nothing_in_this_format_is_dropped_on_reading(path):
    opened = saved.decode(path.read_bytes(), Room if path in ROOMS else FinishedGame)
    assert not lost(json.loads(saved.encode(opened)), json.loads(path.read_bytes()))


@pytest.mark.parametrize("path", ROOMS, ids=name)
def test_a_saved_room_plays_on_to_the_end_of_a_game(path):
    table = Table(0, first_id=1000)
    table.room = saved.decode(path.read_bytes(), Room)
    if not table.room.playing:
        table.start()
    if table.room.table.kind == "clover" and table.vote:
        table.by(table.vote.proposer, Ballot(False))
    (game,) = table.finish().games
    assert not game.abandoned


@pytest.mark.parametrize("path", GAMES, ids=name)
def test_a_saved_game_can_be_exported(path):
    assert b"whimsy" in as_csv([saved.decode(path.read_bytes(), FinishedGame)])


def test_an_older_format_is_upgraded_step_by_step(monkeypatch):
    steps = {
        2: lambda room: {**room, "serial": room["serial"] + 1},
        3: lambda room: {**room, "serial": room["serial"] * 10},
    }
    old = saved.encode(Table(3).room)
    monkeypatch.setattr(saved, "FORMAT", 4)
    monkeypatch.setitem(saved.UPGRADES, Room, steps)
    room = saved.decode(old, Room)
    assert (room.format, room.serial) == (4, 40)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b'{"format":99}', "newer_format"),
        (b'{"format":2}', "damaged"),
        (b'{"format":0}', "damaged"),
        (b'{"format":1}', "damaged"),
        (b"\xff", "damaged"),
    ],
)
def test_what_cannot_be_opened_is_refused_by_name(data, reason):
    with refused(reason):
        saved.decode(data, Room)
