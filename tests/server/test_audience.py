"""A viewer is sent only the parts that a move can have touched, and must end up as if sent them all."""

import json
from collections import Counter
from random import Random

import pytest

from tests.server.test_secrecy import table_for
from tests.support.random_play import random_step
from tests.support.recorder import Recorder, greeting
from wordmeadow.rooms.people import roster, secrecy
from wordmeadow.rooms.reach import Reach, reach_of
from wordmeadow.rooms.tables.kinds import KINDS
from wordmeadow.server.live.audience import Audience


@pytest.mark.parametrize("game", KINDS)
@pytest.mark.parametrize("seed", range(2))
def test_whoever_has_followed_every_move_sees_what_a_newcomer_does(game, seed):
    rng, table, reached = Random(seed), table_for(game, seed), Counter()
    audience = Audience(table.room, ())
    seen = {Recorder(device, None): {} for device in ("Ann", "Bo", "Cy", "tv", "stranger")}
    for connection in seen:
        audience.greet(connection)
        audience.connections.append(connection)
    for _ in range(250):
        before = table.room
        table.send(*random_step(table, rng))
        room = table.room
        reached[reach_of(before, room)] += 1
        audience.show(room, [], {})
        for connection, parts in seen.items():
            while connection.frames:
                parts |= json.loads(connection.frames.pop(0))
            assert greeting(room, connection.sender).items() <= parts.items()
        if room.playing:
            assert secrecy.with_sightings(room, roster.with_holders(room, room.table)) == room.table
    assert {Reach.DRAFT, Reach.ROOM} <= reached.keys()
    assert reached[Reach.PLAY] or game != "field"
