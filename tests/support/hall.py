"""An event and its rooms, without a server. Each person's device is named after them."""

from random import Random

import msgspec

from tests.support.table import Table
from wordmeadow.events import results, saved, setup, views
from wordmeadow.events.apply import ACTIONS, apply
from wordmeadow.events.event import Context
from wordmeadow.events.plans import plans
from wordmeadow.rooms import change, opening
from wordmeadow.rooms.following import follow
from wordmeadow.rooms.views.glimpse import glimpse

ORGANISER = "organiser"
KINDS_OF_GAME = [{"game": "clover"}, {"game": "field"}, {"game": "field", "board": "together"}]
"""The settings that choose each."""


class Hall:
    """`tables` holds a `Table` for each room, by its number."""

    def __init__(self, people=0, *, seed=0, table_size=None, **settings):
        self.world, self.tables = change.World(lambda: 1_800_000_000.0, Random(seed), {}.get), {}
        self.event = setup.opened("event", "BCDF", "clover", Context(self.world, ORGANISER))
        self.do("configure", **settings).do("arrange", table_size=table_size)
        self.admit(*(f"P{number}" for number in range(people)))

    def admit(self, *names):
        for name in names:
            self.do("join", name, name=name)
        return self

    def do(self, action, device=ORGANISER, /, **fields):
        playing = frozenset(number for number, table in self.tables.items() if table.room.playing)
        asked = msgspec.convert(fields, ACTIONS[action])
        self.event = saved.decode(
            saved.encode(apply(self.event, asked, Context(self.world, device, playing)))
        )
        return self.follow(plans(self.event))

    def follow(self, wanted):
        for key, plan in wanted.items():
            if plan.table not in self.tables:
                self.tables[plan.table] = table = Table(0, seed=plan.table)
                table.room = opening.empty(key, None)
            table = self.tables[plan.table]
            table.amend(follow(table.room, change.Context(table.world), plan))
        return self

    def id(self, name):
        return next(person.id for person in self.event.people if person.name == name)

    @property
    def overview(self):
        return views.overview(self.event, {n: glimpse(table.room) for n, table in self.tables.items()}, ())

    @property
    def sizes(self):
        return [len(table.names) for table in self.overview.tables]

    @property
    def played(self):
        return [
            results.Played(in_round, number, table.room.key, game)
            for number, table in self.tables.items()
            for in_round, game in zip(table.room.event.rounds, table.saved_games, strict=False)
        ]
