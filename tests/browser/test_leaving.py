"""In each phase of a saved room, the player whom the table waits for leaves for good. The game still ends."""

import asyncio
from hashlib import sha256
from pathlib import Path
from time import time

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.players import Players, button, from_menu
from tests.support.server import Server
from tests.support.table import CLUES
from wordmeadow.cli.database import sqlite_file
from wordmeadow.rooms import saved
from wordmeadow.rooms.room import Room
from wordmeadow.server.identity import hashed
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.store import Write

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1/rooms"
ROOMS = {path.stem: saved.decode(path.read_bytes(), Room) for path in sorted(FIXTURES.iterdir())}
UNDER_WAY = {name.replace("-", ""): room for name, room in ROOMS.items() if room.playing}


def cookie_of(device):
    return sha256(device.encode()).hexdigest()[:48]


def on_real_devices(room, key):
    """The fixtures name their devices, where a server knows them by a cookie's hash."""
    real = {device: hashed(cookie_of(device)) for device in room.devices}
    return replace(
        room,
        key=key,
        host=real[room.host],
        owner=real[room.owner],
        devices={real[device]: state for device, state in room.devices.items()},
        seats=tuple(
            replace(seat, holder=replace(seat.holder, device=real.get(seat.device, seat.device)))
            for seat in room.seats
        ),
        table=replace(room.table, seen={}, shared=()),
    )


async def store_rooms(data):
    store = await open_store(sqlite_file(data))
    for key, room in UNDER_WAY.items():
        await store.save(Write(key, 0, saved.encode(on_real_devices(room, key)), time(), time() + 3600))
    await store.close()


@pytest.fixture(scope="module")
def stocked(tmp_path_factory):
    data = tmp_path_factory.mktemp("saved")
    loop = asyncio.new_event_loop()
    loop.run_until_complete(store_rooms(data))
    loop.close()
    with Server(data) as server:
        yield server


async def play_on(client):
    """Make whatever move the table waits for from this device, until the game is over."""

    def game():
        return client["clover"] or client["field"]

    while game()["phase"] != "over":
        frames = len(client.frames)
        for message in owed(client, game()):
            await client.ask(message)
        await client.until(lambda frames=frames: len(client.frames) > frames)


def owed(client, game):
    table = client["table"]
    for seat in client["you"]["seats"]:
        if vote := table["vote"]:
            if seat in table["present"] and seat not in vote["no"]:
                yield client.envelope("ballot", seat=seat, yes=False)
        elif seat in table["may_go_on"]:
            yield client.envelope("go_on", seat=seat)
        elif seat == table["final_say"]:
            slots, rotations = client["draft"]["slots"], client["draft"]["rotations"]
            if None in slots:
                card = min(set(range(len(rotations))) - set(slots))
                yield client.envelope("place", seat=seat, card=card, slot=slots.index(None), rotation=0)
            else:
                yield client.envelope("final_say", seat=seat, arrangement=[[c, rotations[c]] for c in slots])
        elif seat in game["awaited"] and game["phase"] == "writing":
            yield client.envelope("write", seat=seat, clues=CLUES)
        elif seat in game["awaited"] and game["phase"] == "clue":
            yield client.envelope("give_clue", seat=seat, word="whimsy", number=3)
        elif seat in game["awaited"] and game["phase"] == "guessing":
            yield client.envelope("reveal", seat=seat, card=game["revealed"].index(None))


@pytest.mark.parametrize("key", UNDER_WAY)
async def test_the_game_ends_though_the_awaited_player_leaves(browser, stocked, key):
    room = UNDER_WAY[key]
    leaver = next(seat for seat in map(room.seat, room.table.awaited) if not seat.computer).device
    async with Players(browser, stocked) as players:
        clients = {device: players.client() for device in room.devices}
        for device, client in clients.items():
            client.cookie = cookie_of(device)
            await client.enter(key)
        page = await players.page_of(clients.pop(leaver))
        await button(await from_menu(page, "Leave the room"), "Leave the room").click()
        await expect(page.get_by_role("heading", name="Join a room")).to_be_visible()

        await asyncio.gather(*map(play_on, clients.values()))
        stayed = next(iter(clients.values()))
        await expect(button(await players.page_of(stayed), "Look back at the game")).to_be_visible()
        assert stayed["field"]["winner"] if stayed["field"] else stayed["table"]["comparison"] is None
