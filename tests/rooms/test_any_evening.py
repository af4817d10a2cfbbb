"""Many devices do anything at all, in every phase. After each step the room must still be sound."""

import csv
import io
from collections import Counter
from copy import copy
from random import Random

import pytest
from msgspec.structs import replace

from tests.support import actions as a
from tests.support.random_play import KIND_SETTINGS, moves
from tests.support.table import NAMES, Table
from wordmeadow.rooms import saved
from wordmeadow.rooms.history.entries import ChatLine
from wordmeadow.rooms.history.export import as_csv
from wordmeadow.rooms.people import hosting
from wordmeadow.rooms.room import Room
from wordmeadow.rooms.tables.kinds import KINDS

WAYS = {kind: (3, KIND_SETTINGS[kind]) for kind in KINDS if not KIND_SETTINGS[kind].get("slow")} | {
    "big table": (9, {"game": "clover", "makers": 4})
}
"""The fewest people whom an evening begins with, and its settings. A slow room waits for its host (B7)."""


class Evening:
    """It keeps its own account of who made what, by name. No name is used twice, and no clue."""

    def __init__(self, way, seed):
        people, settings = WAYS[way]
        self.devices = (*NAMES[: people + 4], "tv")
        self.rng, self.serial, self.seen = Random(seed), 0, Counter()
        self.table = Table(people + seed % 3, seed=seed, judge="off", **settings)
        self.clues, self.guesses = {}, []

    def fresh(self, stem):
        self.serial += 1
        return f"{stem}{self.serial}"

    def step(self):
        table, rng = self.table, self.rng
        roll = rng.random()
        if roll < 0.1:
            table.cut_off(rng.choice(self.devices), off=rng.random() < 0.45)
        elif roll < 0.105:
            table.cut_off(*self.devices)
        elif roll < 0.4 or not table.room.seats:
            self.send(*self.about_seats())
        else:
            awaited = table.room.table.awaited if table.room.table else ()
            seat = rng.choice([seat for seat in table.room.seats if seat.id in awaited] or table.room.seats)
            self.send(seat.device or "tv", self.unique(rng.choice(moves(table.room, rng))), seat)

    def unique(self, action):
        if isinstance(action, a.Write):
            return a.Write(tuple(self.fresh("clue") for _ in range(4)))
        return replace(action, word=self.fresh("clue")) if isinstance(action, a.GiveClue) else action

    def about_seats(self):
        room, rng = self.table.room, self.rng
        one, other = (rng.choice([seat.id for seat in room.seats] or ["s1"]) for _ in range(2))
        choices = [
            *(
                a.Join(self.fresh("Player ")),
                a.Join(self.fresh("Player ")),
                a.JoinAsScreen(rng.random() < 0.7),
            ),
            *(a.AddGuest(self.fresh("Guest "), one), a.Remove(one), a.Say("hello"), a.Reopen()),
            *(a.ClaimSeat(one), a.ClaimSeat(one), a.WithdrawClaim(), a.MakeHost(one), a.DrawLots()),
            *(a.HandOver(one), a.HandOver(one, other), a.HandOver(one, other), a.JoinTeam(rng.choice("AB"))),
            *(a.MarkAway(one, rng.random() < 0.5), a.Watch(one, rng.random() < 0.3), a.ProposeRemake("hint")),
            a.Configure(locked=rng.random() < 0.3),
            rng.choice([a.AddComputer(), a.EndGame(), a.CloseGame(), a.Mute(one, True), a.Disagree()]),
            *(a.AnswerClaim(claim.number, rng.random() < 0.8) for claim in room.claims),
            *(a.RemoveScreen(screen.number) for screen in self.table.view.all_screens),
        ]
        action = rng.choice(choices)
        by_host = isinstance(action, a.PlayerAction | a.AnswerClaim) and rng.random() < 0.7
        return room.host if by_host and room.host else rng.choice(self.devices), action, None

    def send(self, device, action, seat):
        table = self.table
        device = (table.room.host or device) if isinstance(action, a.HostAction) else device
        # Only a device that is connected can send anything.
        table.cut_off(device, off=False)
        before, foretold, logged = table.room, table.table and table.table.leaving, len(table.entries)
        if table.send(device, replace(table.envelope(action), seat=seat and seat.id)).refusal:
            assert replace(table.room, receipts={}) == replace(before, receipts={})
            return
        self.seen[type(action).__name__] += 1
        self.note(before, action, seat or before.own_seat(device), table.entries[logged:])
        if isinstance(action, a.Remove) and action.player in before.players:
            self.check_forecast(before, action.player, foretold.get(action.player))

    def note(self, before, action, seat, entries):
        name = seat and next((each.name for each in before.seats if each.id == seat.id), None)
        if isinstance(action, a.Start):
            self.clues, self.guesses = {}, []
        elif isinstance(action, a.Write | a.GiveClue):
            self.clues |= dict.fromkeys(action.clues if isinstance(action, a.Write) else [action.word], name)
        elif isinstance(action, a.Reveal):
            self.guesses.append(name)
        elif isinstance(action, a.Say):
            (line,) = (entry for entry in entries if isinstance(entry, ChatLine) and entry.text)
            assert line.name == self.table.room.people[line.person].name == name

    def check_forecast(self, before, seat, foretold):
        room, effect = self.table.room, foretold and foretold.reason
        self.seen[effect] += 1
        assert room.playing == (effect != "leaving.ends")
        assert (seat in room.players) == (effect == "leaving.stand_in")
        told = [
            each
            for each in room.players
            if room.table.secret_of(each) not in (None, before.table.secret_of(each))
        ]
        assert [self.table.name(each) for each in told] == (
            [foretold.details["name"]] if effect == "leaving.promotes" else []
        )

    def check(self):
        """On a copy: somebody who is here runs the room and ends the game, which credits the right people."""
        twin = copy(self.table)
        twin.entries = []
        if not any(map(twin.room.is_connected, twin.room.devices)):
            self.seen["nobody here"] += 1
            if twin.room.settings.locked:
                assert twin.room.devices
                twin.amend(hosting.unlock(twin.room))
            twin.act("newcomer", a.Join("Newcomer"))
        assert twin.room.is_connected(twin.room.host)
        assert all(twin.room.seat(player) for player in twin.room.players)
        if twin.room.playing:
            self.seen[twin.game.phase] += 1
            self.seen["big table"] += len(twin.room.players) > 6
            self.check_credit(twin.act(twin.room.host, a.EndGame()))
        elif twin.room.table:
            self.check_credit(self.table)

    def check_credit(self, table):
        game = table.saved_games[-1]
        rows = list(csv.DictReader(io.StringIO(as_csv([game]).decode("utf-8-sig"))))
        assert all(row["maker"] == self.clues[row["clue"]] for row in rows if row["clue"])
        assert [row["guesser"] for row in rows if row["guesser"] and row["words"]] == self.guesses
        assert {*self.clues.values(), *self.guesses} <= {player.name for player in game.players.values()}
        self.seen["credit outlasts a seat"] += any(key.startswith("p") for key in game.players)


@pytest.mark.parametrize("way", WAYS)
def test_b6_holds_and_somebody_present_can_run_the_room_and_end_the_game_whatever_has_happened(way):
    seen = Counter()
    for seed in range(12):
        evening = Evening(way, seed)
        for step in range(400):
            evening.step()
            evening.check()
            if step % 25 == 0:
                assert saved.decode(saved.encode(evening.table.room), Room) == evening.table.room
        seen += evening.seen + Counter(evening.table.notices)
    wanted = ("HandOver", "Remove", "RemoveScreen", "nobody here", "credit outlasts a seat")
    notices = ("seat_moved", "seat_granted", "host_back", "gave_way", "sits_out")
    assert [each for each in (*wanted, *(f"notice.{name}" for name in notices)) if not seen[each]] == []
    assert seen["big table"] > 1000 or way != "big table"
    assert any(str(each).startswith("leaving.") for each in seen)
