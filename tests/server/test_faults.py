"""Real processes, whole games under way, and things going wrong."""

import asyncio
import resource
import sqlite3
from contextlib import asynccontextmanager, closing

from websockets.asyncio.client import connect

from tests.support.refusals import refused
from tests.support.server import Server
from tests.support.steady import SteadyGroup, each_rises


@asynccontextmanager
async def playing(parties, *servers):
    """Groups that play throughout the block, and then each finish a game."""
    urls = [server.url for server in servers]
    made = [SteadyGroup(parties.client(urls[0]), urls[::-1]) for _ in range(4)]
    for at, group in enumerate(made):
        await group.open(("clover", "field", "together")[at % 3])
    done = asyncio.Event()
    async with asyncio.TaskGroup() as tasks:
        for group in made:
            tasks.create_task(group.play(done.is_set))
        yield made
        done.set()
    for group in made:
        await group.play_a_game()


async def test_sigterm_ends_cleanly_in_mid_game(tmp_path, parties):
    with Server(tmp_path) as server:
        async with playing(parties, server) as groups:
            await each_rises(groups, "moves", 10)
            assert await asyncio.to_thread(server.stop) == 0
            assert not (tmp_path / "wordmeadow.sqlite3-wal").exists()
            await asyncio.to_thread(server.start)


async def test_a_full_disk_refuses_moves_until_it_is_mended(tmp_path, parties):
    with Server(tmp_path) as server:
        two = await parties.gather(server.url, 2)
        async with playing(parties, server) as groups:
            await each_rises(groups, "moves", 10)
            unlimited = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))
            await each_rises(groups, "refusals", 2)
            with refused("not_saved"):
                await two.start()
            assert (await two[1].enter())["clover"] is None
            assert (await two.host.request("GET", "healthz")).status_code == 503
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, unlimited)
        await two.start()
        assert (await two.host.request("GET", "healthz")).status_code == 200


async def test_players_of_a_node_that_dies_go_on_at_another(tmp_path, parties, postgres_url):
    options = ("--database", postgres_url)
    with Server(tmp_path, *options) as first, Server(tmp_path, *options) as second:
        async with playing(parties, first, second) as groups:
            await each_rises(groups, "moves", 10)
            first.kill()
        assert {group.client.url for group in groups} == {second.url}


async def test_play_resumes_after_postgres_crashes_or_is_read_only(tmp_path, parties, postgres, postgres_url):
    def set_read_only(value):
        admin, name = postgres.url("postgres"), postgres.sql(postgres_url, "SELECT current_database()")[0][0]
        postgres.sql(admin, f"ALTER DATABASE {name} SET default_transaction_read_only = {value}")
        postgres.sql(
            admin, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
        )

    with Server(tmp_path, "--database", postgres_url) as server:
        async with playing(parties, server) as groups:
            await each_rises(groups, "moves", 10)
            await asyncio.to_thread(postgres.stop, "immediate")
            await each_rises(groups, "refusals")
            assert (await parties.client(server.url).request("GET", "healthz")).status_code == 503
            await asyncio.to_thread(postgres.start)
            await each_rises(groups, "moves", 5)
            await asyncio.to_thread(set_read_only, "on")
            await each_rises(groups, "refusals", 5)
            assert (await parties.client(server.url).request("GET", "healthz")).status_code == 503
            await asyncio.to_thread(set_read_only, "off")
        assert (await parties.client(server.url).request("GET", "healthz")).status_code == 200


async def test_a_client_that_never_reads_is_dropped_and_holds_nobody_up(tmp_path, parties):
    with Server(tmp_path, "--metrics") as server:
        ann, bo = two = await parties.gather(server.url, 2)
        address, cookie = (
            f"ws{server.url[4:]}api/rooms/{bo.room}/socket",
            {"cookie": f"wordmeadow={bo.cookie}"},
        )
        deaf = await connect(address, additional_headers=cookie, proxy=None)
        deaf.transport.pause_reading()

        async def connections():
            lines = (await ann.request("GET", "metrics")).text.splitlines()
            return next(float(line.split()[1]) for line in lines if line.startswith("wordmeadow_connections"))

        assert await connections() == 3
        async with asyncio.timeout(120):
            while await connections() == 3:
                for _ in range(200):
                    await ann.ask(ann.envelope("say", text="🍀" * 300))
        deaf.transport.abort()
        assert await two.play_clover((4,), (4,)) == [6, 6]


async def test_a_player_who_vanishes_while_their_move_is_saved_keeps_nobody_from_hearing_it(
    tmp_path, parties
):
    with Server(tmp_path) as server:
        ann, bo = await parties.gather(server.url, 2)

        def heard(text):
            return bo.until(lambda: any(line.get("text") == text for line in bo.lines))

        for number in range(20):
            await bo.enter()
            for line in range(3):
                await ann.send(ann.envelope("say", text=f"{number}.{line}"))
            await heard(f"{number}.0")
            ann.socket.transport.abort()
            await ann.enter()
            await ann.act("say", text=f"back {number}")
            await heard(f"back {number}")
        numbers = {line["number"] for line in bo.lines}
        assert numbers == set(range(1, max(numbers) + 1))


async def test_a_whole_servers_clients_can_reconnect_at_once(tmp_path, parties):
    with Server(tmp_path) as server:
        rooms = await asyncio.gather(*(parties.gather(server.url, 6) for _ in range(25)))
        await asyncio.gather(*(room.start() for room in rooms))
        clients = [client for room in rooms for client in room]
        hands = [client["you"]["hand"] for client in clients]
        await asyncio.to_thread(server.restart)
        await asyncio.gather(*(client.enter() for client in clients))
        assert [client["you"]["hand"] for client in clients] == hands


async def test_damaged_rooms_say_so_and_do_not_stop_the_others(tmp_path, parties):
    harms = [
        ("damaged", lambda saved: saved[:-40]),
        (
            "damaged",
            lambda saved: saved.replace(b'"presented":0', b'"presented":-9').replace(b"false", b"true"),
        ),
        ("newer_format", lambda saved: saved.replace(b'"format":', b'"format":9')),
    ]
    with Server(tmp_path) as server:
        sound, *rooms = [await parties.gather(server.url, 2) for _ in range(1 + len(harms))]
        for room in rooms:
            await room.start()
        server.stop()
        with closing(sqlite3.connect(tmp_path / "wordmeadow.sqlite3")) as database, database:
            for room, (_, harm) in zip(rooms, harms, strict=True):
                (snapshot,) = database.execute(
                    "SELECT snapshot FROM rooms WHERE id = ?", (room.host.room,)
                ).fetchone()
                database.execute(
                    "UPDATE rooms SET snapshot = ? WHERE id = ?", (harm(snapshot), room.host.room)
                )
        server.start()
        for room, (reason, _) in zip(rooms, harms, strict=True):
            with refused(reason):
                await room.host.enter()
        assert await rooms[0].host.call("GET", "api/rooms") == {"rooms": []}
        for client in sound:
            await client.enter()
        assert await sound.play_clover((4,), (4,)) == [6, 6]
