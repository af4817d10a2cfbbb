import asyncio
import sys

import psutil
import pytest

from tests.storage.helpers import Ear, expire, opened, write
from tests.support.postgres import PASSWORD
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.store import StoreError


@pytest.fixture
async def nodes(postgres_url):
    """Two nodes, and what the second hears."""
    async with opened(postgres_url) as first, opened(postgres_url) as second:
        ear = Ear()
        await second.listen(ear)
        yield first, second, ear


async def test_nodes_can_start_together_on_an_empty_database(postgres_url):
    stores = await asyncio.gather(*(open_store(postgres_url) for _ in range(5)))
    assert sum(await asyncio.gather(*(store.save(write()) for store in stores))) == 1
    await asyncio.gather(*(store.close() for store in stores))


async def test_a_node_hears_of_the_saves_and_deletions_of_others_only(nodes):
    first, second, ear = nodes
    await second.save(write("its own"))
    await first.save(write("a b"))
    await first.save(write("a b", 1))
    await first.save(write("a b", 1))
    await first.delete("a b")
    await expire(first, 100)
    assert await ear.next(4) == [("a b", 1), ("a b", 2), ("a b", 0), ("its own", 0)]


async def test_hints_arrive_in_order_and_unfit_ones_are_dropped(nodes):
    first, second, ear = nodes
    second.publish("a", b"its own")
    for hint in (b"left", b"x" * 9000, "é\0".encode(), b"\xff", b"left"):
        first.publish("a", hint)
    assert await ear.next(3) == [("a", b"left"), ("a", "é\0".encode()), ("a", b"left")]


@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_nodes_carry_on_after_the_server_restarts(nodes, postgres, mode):
    first, _, ear = nodes
    await first.save(write())
    assert await ear.next() == [("a", 1)]
    await asyncio.to_thread(postgres.stop, mode)
    with pytest.raises(StoreError, match="Cannot use PostgreSQL"):
        await first.save(write(version=1))
    await asyncio.to_thread(postgres.start)
    assert await ear.next() == ["missed"]
    assert await first.save(write(version=1))
    assert await ear.next() == [("a", 2)]


async def test_a_server_that_stops_answering_is_given_up_on(postgres, postgres_url, monkeypatch):
    async with opened(postgres_url) as store:
        await store.save(write())
        [(pid,)] = postgres.sql(
            postgres_url,
            "SELECT pid FROM pg_stat_activity"
            " WHERE application_name = 'wordmeadow' AND datname = current_database()",
        )
        backend = psutil.Process(pid)
        backend.suspend()
        try:
            with monkeypatch.context() as patch:
                patch.setattr("wordmeadow.storage.postgres.TIMEOUT", 0.2)
                with pytest.raises(StoreError, match="did not answer in time"):
                    await store.load("a")
            assert await store.save(write(version=1))
        finally:
            backend.resume()


async def test_a_read_only_database_refuses_saves_and_new_nodes_until_it_is_mended(postgres, postgres_url):
    async with opened(postgres_url) as store:
        name = postgres.sql(postgres_url, "SELECT current_database()")[0][0]
        admin = postgres.url("postgres")
        postgres.sql(admin, f"ALTER DATABASE {name} SET default_transaction_read_only = on")
        await store._pool.expire_connections()  # Only a new connection takes the default.
        with pytest.raises(StoreError, match="read-only"):
            await store.save(write())
        with pytest.raises(StoreError, match="read-only"):
            await open_store(postgres_url)
        postgres.sql(admin, f"ALTER DATABASE {name} RESET default_transaction_read_only")
        assert await store.save(write())


async def test_a_newer_schema_is_refused_by_name(postgres, postgres_url):
    await (await open_store(postgres_url)).close()
    postgres.sql(postgres_url, "UPDATE wordmeadow SET schema_version = 99")
    with pytest.raises(StoreError, match="schema version 99"):
        await open_store(postgres_url)


async def test_a_wrong_address_gets_one_line_without_the_password(postgres):
    url = postgres.url("postgres")
    for wrong, cause in [
        (url.replace(PASSWORD, f"{PASSWORD}x"), "password authentication failed"),
        (postgres.url("absent"), '"absent" does not exist'),
        (url.replace("postgresql:", "mysql:"), "must look like"),
        (url.replace("=disable", "=perhaps"), "`sslmode` parameter must be one of"),
        *((url.replace(PASSWORD, f"{PASSWORD}{mark}x"), "percent-encoded") for mark in "@/?#["),
    ]:
        with pytest.raises(StoreError, match=cause) as refusal:
            await open_store(wrong)
        assert PASSWORD not in str(refusal.value)
        assert "\n" not in str(refusal.value)


async def test_a_missing_driver_is_explained(postgres, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(StoreError, match="postgres extra"):
        await open_store(postgres.url("postgres"))
