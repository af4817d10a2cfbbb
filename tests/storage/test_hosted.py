"""PostgreSQL as hosts offer it: behind a pooler, and with libpq's parameters in its URL."""

import socket

import pytest

from tests.storage.helpers import Ear, opened, write
from tests.support.nginx import make_certificate
from tests.support.party import Parties
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import PASSWORD
from tests.support.server import Server
from wordmeadow.storage import transfer
from wordmeadow.storage.opening import open_store
from wordmeadow.storage.postgres_url import read_url
from wordmeadow.storage.store import StoreError

SETTINGS = "SELECT current_setting('statement_timeout'), current_setting('application_name')"
TLS = """
client_tls_sslmode = require
client_tls_cert_file = fullchain.pem
client_tls_key_file = privkey.pem
"""


async def test_a_server_that_says_ready_serves_through_stock_pgbouncer(postgres, postgres_url, tmp_path):
    with pgbouncer(postgres, postgres_url) as url, Server(tmp_path, "--database", url) as server:
        parties = Parties()
        try:
            party = await parties.gather(server.url, 2)
            await party.start()
            assert (await party.host.request("GET", "healthz")).status_code == 200
        finally:
            await parties.close()


async def test_news_time_limits_and_locks_pass_through_pgbouncer(postgres, postgres_url, tmp_path):
    with pgbouncer(postgres, postgres_url) as url:
        async with opened(url) as first, opened(url) as second:
            await second.listen(ear := Ear())
            await first.save(write())
            assert await ear.next() == [("a", 1)]
            assert [*map(tuple, await first._read(SETTINGS))] == [("5s", "wordmeadow")]
            await transfer.back_up(url, tmp_path / "backup")
            with pytest.raises(StoreError, match="Stop every node"):
                await transfer.restore(tmp_path / "backup", url, replace=True)
        assert await transfer.restore(tmp_path / "backup", url, replace=True) == 1


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("pool_mode = transaction", "transaction mode"), ("default_pool_size = 2", "did not answer")],
)
async def test_a_pooler_that_cannot_serve_is_refused_at_the_start(
    postgres, postgres_url, monkeypatch, setting, cause
):
    await (await open_store(postgres_url)).close()
    for module in ("postgres", "postgres_database"):
        monkeypatch.setattr(f"wordmeadow.storage.{module}.TIMEOUT", 2)
    with pgbouncer(postgres, postgres_url, setting) as url, pytest.raises(StoreError, match=cause):
        await open_store(url)


async def test_the_parameters_that_hosts_hand_out_are_honoured(postgres_url):
    parameters = (
        "connect_timeout=10&channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30"
        "&client_encoding=utf8&target_session_attrs=read-write&application_name=my%20site"
        "&options=-c%20work_mem%3D3MB&lock_timeout=7s"
    )
    async with opened(f"{postgres_url}&{parameters}") as store:
        assert await store.save(write())
        asked = f"{SETTINGS}, current_setting('work_mem'), current_setting('lock_timeout')"
        assert [*map(tuple, await store._read(asked))] == [("5s", "my site", "3MB", "7s")]


async def test_connect_timeout_is_how_long_a_silent_server_is_waited_for(monkeypatch):
    monkeypatch.setattr("wordmeadow.storage.postgres_database.TIMEOUT", 10**6)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(StoreError, match="in time"):
        await open_store(f"postgresql://a@127.0.0.1:{silent.getsockname()[1]}/b?connect_timeout=1")
    assert read_url("postgresql:///b?connect_timeout=0").connect_timeout == 60


@pytest.mark.parametrize(
    ("parameter", "cause"),
    [
        ("channel_binding=require", "rejected SSL"),
        ("require_auth=scram-sha-256", "cannot honour require_auth=scram-sha-256"),
        ("gssencmode=require", "cannot honour gssencmode=require"),
        ("ssl=true", "rejected SSL"),
        ("sslmode=require&sslrootcert=absent.pem", "absent.pem as sslrootcert"),
        ("connect_timeout=soon", "whole number of seconds"),
        ("sslmdoe=require", "sslmdoe"),
    ],
)
async def test_what_cannot_be_honoured_is_refused_by_name(postgres, parameter, cause):
    with pytest.raises(StoreError, match=cause) as refusal:
        await open_store(f"{postgres.url('postgres')}&{parameter}")
    assert PASSWORD not in str(refusal.value)


def test_a_demand_in_the_environment_is_not_ignored_either(monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    assert "sslmode=verify-full" in read_url("postgresql:///meadow").dsn
    monkeypatch.setenv("PGGSSENCMODE", "require")
    with pytest.raises(StoreError, match="PGGSSENCMODE=require"):
        read_url("postgresql:///meadow")


@pytest.mark.parametrize("demand", ["sslrootcert=system", "channel_binding=require"])
async def test_the_systems_authorities_vouch_for_the_server_and_its_name(
    postgres, postgres_url, tmp_path, monkeypatch, demand
):
    certificate = make_certificate(tmp_path)
    (tmp_path / "other").mkdir()
    with pgbouncer(postgres, postgres_url, TLS, tmp_path.glob("*.pem")) as url:
        url = url.replace("sslmode=disable", f"sslmode=require&{demand}")
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        async with opened(url) as store:
            assert await store.save(write())
        with pytest.raises(StoreError, match="not valid for 'localhost'"):
            await open_store(url.replace("127.0.0.1", "localhost"))
        monkeypatch.setenv("SSL_CERT_FILE", str(make_certificate(tmp_path / "other")))
        with pytest.raises(StoreError, match="certificate verify failed"):
            await open_store(url)
