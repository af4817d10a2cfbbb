"""A group that plays game after game through any trouble, and checks that each move counts exactly once."""

import asyncio
import itertools

from websockets.exceptions import WebSocketException

from tests.support.client import Refused
from tests.support.random_play import KIND_SETTINGS
from tests.support.table import CLUES

_TRY_AGAIN = {"refusal.not_saved", "refusal.store_down", "refusal.too_fast"}


class SteadyGroup:
    """Four players on one device. It moves to the next of `urls` whenever its link breaks."""

    def __init__(self, client, urls):
        self.client, self._urls = client, itertools.cycle(urls)
        self.moves = self.refusals = self.reconnections = 0
        self.said = []

    async def open(self, game):
        await self.client.create("Ann")
        await self.client.act("configure", **KIND_SETTINGS[game])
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
        answer = await self._answer_to(act)
        after = self._progress()
        assert "refusal" not in answer, (act, answer)
        assert after[counter] == before[counter] + 1, (act, before, after)
        assert after["said"] == len(self.said)
        self.moves += 1

    async def _answer_to(self, act):
        async with asyncio.timeout(90):
            while True:
                try:
                    answer = await self.client.ask(act)
                    if answer.get("refusal", {}).get("reason") not in _TRY_AGAIN:
                        return answer
                    self.refusals += 1
                    await asyncio.sleep(0.05)
                except (OSError, WebSocketException):
                    await self._reconnect()

    async def _reconnect(self):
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
        return {
            "game": view["room"]["game"],
            "turn": game.get("turn"),
            "written": sum(line["finished_writing"] for line in game.get("lines", ())),
            "changes": view["draft"] and view["draft"]["changes"],
            "said": len({line["number"] for line in self.client.lines if "text" in line}),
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
            case "reveal":
                return client.envelope("go_on"), "turn"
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


def _open_card(game, seat):
    if "revealed" in game:
        return game["revealed"].index(None)
    own, theirs = (game["guessed"][side] for side in ("AB" if seat in game["sides"]["A"] else "BA"))
    return next(card for card, role in enumerate(own) if not role and theirs[card] != "target")
