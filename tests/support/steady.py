"""A group that plays game after game through any trouble, and checks that each move counts exactly once."""

import asyncio
import itertools
from functools import partial

from websockets.exceptions import WebSocketException

from tests.support.client import Refused
from tests.support.random_play import KIND_SETTINGS
from tests.support.table import CLUES

GAMES = {
    **KIND_SETTINGS,
    "slow field": KIND_SETTINGS["field"] | {"slow": True},
    "slow together": KIND_SETTINGS["together"] | {"slow": True},
}
_TRY_AGAIN = {"refusal.not_saved", "refusal.store_down", "refusal.too_fast"}


async def each_rises(groups, count, by=1, patience=60):
    goals = [getattr(group, count) + by for group in groups]
    async with asyncio.timeout(patience):
        while any(getattr(group, count) < goal for group, goal in zip(groups, goals, strict=True)):
            await asyncio.sleep(0.005)


class SteadyGroup:
    """Four players on one device. It moves to the next of `urls` whenever its link breaks."""

    def __init__(self, client, urls):
        self.client, self._urls = client, itertools.cycle(urls)
        self.moves = self.games = self.refusals = self.reconnections = self.unanswered = 0
        self.said, self._heard, self._tried = [], set(), set()

    async def open(self, game):
        await self.client.create("Ann")
        await self.client.act("configure", **GAMES[game])
        for name in ("Bo", "Cy", "Di"):
            await self.client.act("add_guest", name=name)
        return self

    async def play(self, until):
        while not until():
            await self.move()

    async def play_a_game(self):
        games = self.client["room"]["games_logged"]
        await self.play(lambda: self.client["room"]["games_logged"] > games)

    async def move(self):
        before, (act, counter) = self._progress(), self._next()

        def check_resumed():
            """Everything that was acknowledged is there, with or without the move that was under way."""
            found = self._progress()
            assert found == before or found[counter] == before[counter] + 1, (act, before, found)
            self.unanswered += found != before

        answer = await self._answer_to(act, check_resumed)
        after = self._progress()
        assert "refusal" not in answer, (act, answer)
        # A wrong first attempt in slow Clover does not show, but the second needs it to have counted once.
        if act["action"].get("attempt") != 0:
            assert after[counter] == before[counter] + 1, (act, before, after)
        assert after["said"] == len(self.said)
        self.moves += 1
        self.games += after["over"] and not before["over"]

    async def _answer_to(self, act, check_resumed):
        async with asyncio.timeout(300):
            while True:
                try:
                    answer = await self.client.ask(act)
                    if answer.get("refusal", {}).get("reason") not in _TRY_AGAIN:
                        return answer
                    self.refusals += 1
                    await asyncio.sleep(0.05)
                except (OSError, WebSocketException):
                    await self.reconnect()
                    check_resumed()

    async def reconnect(self):
        while True:
            self.client.url = next(self._urls)
            try:
                await self.client.enter()
            except (OSError, WebSocketException, Refused):
                await asyncio.sleep(0.05)
            else:
                self.reconnections += 1
                return

    def _progress(self):
        view = self.client.view
        game = self.client.game or {}
        self._heard |= {line["number"] for line in self.client.lines if "text" in line}
        self.client.lines.clear()
        self.client.frames.clear()
        puzzles = view["slow"]["puzzles"] if view["slow"] else ()
        return {
            "game": view["room"]["game"],
            "turn": game.get("turn"),
            "over": game.get("phase") == "over",
            "written": sum(line["finished_writing"] for line in puzzles or game.get("lines", ())),
            "opened": sum(len(puzzle["opened_by"]) for puzzle in puzzles),
            "solved": sum(len(puzzle["solved_by"]) for puzzle in puzzles),
            "changes": view["draft"] and view["draft"]["changes"],
            "said": len(self._heard),
        }

    def _next(self):
        """A legal action, and the counter that it must raise by one."""
        client = self.client
        game = client.game
        if game is None or game["phase"] == "over":
            return client.envelope("start"), "game"
        if self.moves % 3 == 0:
            # Unlike a move, a line of chat could be applied twice without being refused.
            self.said.append(f"line {self.moves}")
            seat = next(seat for seat in client["you"]["seats"] if seat not in client["table"]["silenced"])
            return client.envelope("say", seat=seat, text=self.said[-1]), "said"
        seat = game["awaited"][0]
        match game["phase"]:
            case "clue":
                return client.envelope("give_clue", seat=seat, word="whimsy", number=2), "turn"
            case "guessing" | "last_chance":
                return client.envelope("reveal", seat=seat, card=_open_card(game, seat)), "turn"
            case "writing":
                return client.envelope("write", seat=seat, clues=CLUES), "written"
            case "playing":
                return self._next_in_slow_clover(game, seat)
            case "reveal":
                return client.envelope("go_on", seat=game["puzzle"]["maker"]), "turn"
        slots, rotations = client["draft"]["slots"], client["draft"]["rotations"]
        if None in slots:
            card = min(set(range(5)) - set(slots))
            return client.envelope(
                "place", seat=seat, card=card, slot=slots.index(None), rotation=1
            ), "changes"
        arrangement = [[card, rotations[card]] for card in slots]
        return client.envelope(
            "final_say", seat=client["table"]["final_say"], arrangement=arrangement
        ), "turn"

    def _next_in_slow_clover(self, game, seat):
        envelope = partial(self.client.envelope, seat=seat)
        if any(puzzle["maker"] == seat and not puzzle["finished_writing"] for puzzle in game["puzzles"]):
            return envelope("write", clues=CLUES), "written"
        puzzle = next(
            each
            for each in game["puzzles"]
            if each["finished_writing"] and seat not in (each["maker"], *each["solved_by"])
        )
        if seat not in puzzle["opened_by"]:
            return envelope("open_puzzle", puzzle=puzzle["number"]), "opened"
        solve = (self.client["room"]["game"], puzzle["number"], seat)
        attempt, arrangement = int(solve in self._tried), [[card, 1] for card in range(4)]
        self._tried.add(solve)
        return envelope(
            "try_puzzle", puzzle=puzzle["number"], attempt=attempt, arrangement=arrangement
        ), "solved"


def _open_card(game, seat):
    if "revealed" in game:
        return game["revealed"].index(None)
    own, theirs = (game["guessed"][side] for side in ("AB" if seat in game["sides"]["A"] else "BA"))
    return next(card for card, role in enumerate(own) if not role and theirs[card] != "target")
