"""Each game, as the moves that lead to each of its phases, for any way of sitting."""

from dataclasses import dataclass, field
from random import Random

from tests.support.table import CLUES
from wordmeadow.rules.field.key import STARTER_KEY
from wordmeadow.rules.together.keys import deal_keys

NAMES = ("Ann", "Bo", "Cy", "Di")


class Table:
    """People in a new room: one to a client, or with one client, all on that device."""

    def __init__(self, clients):
        self.clients, self.host = clients, clients[0]

    async def gather(self, people, settings):
        await self.host.create(NAMES[0])
        for at, name in enumerate(NAMES[1:people], 1):
            if len(self.clients) > 1:
                await self.clients[at].join(self.host.room, name)
            else:
                await self.host.act("add_guest", name=name)
        await self.host.act("configure", first=self.host.seat, **settings)

    @property
    def game(self):
        return self.host.game

    @property
    def moment(self):
        view = self.host.view
        room, table = view.get("room", {}), view.get("table") or {}
        return (
            room.get("game"),
            (self.game or {}).get("turn"),
            (self.game or {}).get("phase"),
            table.get("vote") is None,
        )

    def seat(self, name):
        return next(seat["id"] for seat in self.host["room"]["seats"] if seat["name"] == name)

    def holder_of(self, seat):
        return next(client for client in self.clients if seat in client["you"]["seats"])

    async def act(self, seat, kind, **fields):
        await self.holder_of(seat).act(kind, seat=seat, **fields)
        await self.host.sync()


def by(name, kind, **fields):
    return lambda table: table.act(table.seat(name), kind, **fields)


def by_awaited(kind, **fields):
    return lambda table: table.act(table.game["awaited"][0], kind, **fields)


async def lay_out(table):
    for slot in set(range(4)) - set(table.host["draft"]["locked"]):
        await table.act(table.game["awaited"][0], "place", card=slot, slot=slot, rotation=0)


async def check_twice(table):
    while table.game["phase"] == "solving":
        await lay_out(table)
        arrangement = [[card, 0] for card in range(4)]
        await table.act(table.host["table"]["final_say"], "final_say", arrangement=arrangement)


START, WRITE, GO_ON = by("Ann", "start"), by_awaited("write", clues=CLUES), by("Ann", "go_on")
CLUE = by_awaited("give_clue", word="citrus", number=2)


@dataclass(frozen=True)
class Scene:
    name: str
    moves: tuple = ()
    later: tuple = ()
    """Moves that others make while the page is open."""
    route: str = ""
    kept: dict = field(default_factory=dict)
    """Outside a room: where the page is, and the companion's games by name."""


@dataclass(frozen=True)
class Game:
    people: int
    settings: dict
    scenes: tuple[Scene, ...]
    roles: tuple[int, ...]
    """The people whose phones between them show every role."""


def _clover():
    solving = (START, WRITE, WRITE, WRITE)
    revealed = (*solving, check_twice)
    last = (*revealed, *(GO_ON, check_twice) * 2)
    scenes = (
        Scene("lobby"),
        Scene("writing", (START,)),
        Scene("solving", (*solving, lay_out)),
        Scene("vote", (*solving, by("Cy", "propose_remake", reason="hint"))),
        Scene("reveal", revealed),
        Scene("reveal left behind", revealed, later=(GO_ON,)),
        Scene("last reveal", last),
        Scene("over", (*last, GO_ON)),
    )
    return Game(3, {"game": "clover"}, scenes, roles=(0, 1))


def _slow():
    written = (START, *(by(name, "write", clues=CLUES) for name in NAMES[:2]))
    scenes = (
        Scene("lobby"),
        Scene("writing", (START,)),
        Scene("puzzles to solve", written),
        Scene("over", (*written, by("Ann", "end_game"))),
    )
    return Game(2, {"game": "clover", "slow": True}, scenes, roles=(0,))


def _field():
    lost = (START, CLUE, by_awaited("reveal", card=5))
    scenes = (
        Scene("lobby"),
        Scene("clue", (START,)),
        Scene("guessing", (START, CLUE)),
        Scene("challenge", (START, CLUE, by("Bo", "challenge"))),
        Scene("offer to end", (START, by("Ann", "offer_to_end"))),
        Scene("over", lost),
        Scene("result left behind", lost, later=(START,)),
    )
    return Game(4, {"game": "field", "board": "starter"}, scenes, roles=(0, 1, 2))


async def use_up_turns(table):
    """Each side in turn gives a clue, and the other picks a card that is neutral on the giver's key."""
    seats, neutral = [table.seat(name) for name in NAMES[:2]], {}
    for seat in seats:
        holder = await table.holder_of(seat).enter(look=seat)
        neutral[seat] = [
            card for card, role in enumerate(holder["you"]["side_key"]["roles"]) if role == "neutral"
        ]
    while table.game["phase"] == "clue":
        giver, guesser = seats
        await table.act(giver, "give_clue", word="whimsy", number=1)
        await table.act(guesser, "reveal", card=neutral[giver].pop())
        seats.reverse()


def _together():
    clued = (START, by("Ann", "give_clue", word="whimsy", number=2))
    over = (*clued, by("Ann", "offer_to_end"), by("Bo", "offer_to_end"))
    scenes = (
        Scene("lobby"),
        Scene("clue", (START,)),
        Scene("guessing", clued),
        Scene("offer to end", (*clued, by("Ann", "offer_to_end"))),
        Scene("last chance", (START, use_up_turns)),
        Scene("over", over),
    )
    return Game(2, {"game": "field", "board": "together", "difficulty": "hard"}, scenes, roles=(0, 1))


def _companions():
    def scene(name, game, **kept):
        return Scene(f"{game}: {name}", route=f"companion/{game}", kept={game: kept} if kept else {})

    table = {
        "players": NAMES[:2],
        "first": 0,
        "decoys": 1,
        "remedy": True,
        "puzzle_night": False,
        "records": [],
    }
    board = {"size": 3, "words": [], "key": {"roles": STARTER_KEY.roles, "begins": "A"}}
    clue = {"type": "give", "word": "citrus", "number": 2}
    keys = deal_keys(Random(0))
    return (
        scene("set-up", "clover"),
        scene("first attempt", "clover", **table, steps=[]),
        scene("last reveal", "clover", **table, steps=[4, "go_on", 4]),
        scene("over", "clover", **table, steps=[4, "go_on", 4, "go_on"]),
        scene("set-up", "field"),
        scene("clue", "field", **board, steps=[]),
        scene("guessing", "field", **board, steps=[clue]),
        scene("over", "field", **board, steps=[clue, {"type": "reveal", "card": 5}]),
        scene("set-up", "together"),
        scene("clue", "together", keys=keys, steps=[]),
        scene("guessing", "together", keys=keys, steps=[clue | {"side": "A"}]),
        scene("over", "together", keys=keys, steps=[{"type": "end"}]),
    )


def _event():
    playing = (("start", {}),)
    over = (*playing, ("end_round", {}))
    return (
        Scene("gathering"),
        Scene("tables", (("draw_tables", {}),)),
        Scene("round", playing),
        Scene("paused", (*playing, ("pause", {}), ("announce", {"text": "Eyes front"}))),
        Scene("round over", over),
        Scene("results", over, route="/results"),
    )


GAMES = {"clover": _clover(), "field": _field(), "together": _together(), "slow": _slow()}
EVENT = _event()
COMPANIONS = _companions()
PAGES = tuple(Scene(route or "home", route=route) for route in ("", "rules", "companion", "events"))
