"""`serve --share`, with a stand-in for cloudflared in front of real TLS."""

import json
import os
import re
import ssl
import subprocess
import sys
import time

import httpx
import psutil
import pytest
from websockets.sync.client import connect

from tests.support import cloudflared
from tests.support.nginx import make_certificate
from tests.support.server import Server


@pytest.fixture
def trusted(tmp_path, monkeypatch):
    """Puts the stand-in on the PATH, and gives the TLS settings that trust it."""
    program = tmp_path / "cloudflared"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{cloudflared.__file__}" "$@"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("TUNNEL_FOLDER", str(tmp_path))
    return ssl.create_default_context(cafile=make_certificate(tmp_path))


def tunnel_of(server):
    (child,) = (each for each in psutil.Process(server.process.pid).children() if "tunnel" in each.cmdline())
    return child


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def hello(server):
    said = httpx.get(f"{server.url}api/hello", trust_env=False).json()
    return said["address"], said["tunnel"]


def test_a_friend_plays_through_the_printed_address_and_the_tunnel_ends_with_the_server(tmp_path, trusted):
    with Server(tmp_path / "data", "--share") as server:
        url, tunnel = re.search(r"ready at (\S+)", "".join(server.output))[1], tunnel_of(server)
        assert url.startswith("https://")
        assert hello(server) == (url, True)

        # The stand-in adds its headers to a connection's first request only.
        cookie = httpx.get(f"{url}api/hello", verify=trusted, trust_env=False).headers["set-cookie"]
        assert "Secure" in cookie
        headers = {"cookie": cookie.partition(";")[0], "origin": url.rstrip("/")}
        made = httpx.post(
            f"{url}api/rooms", json={"name": "Bo"}, headers=headers, verify=trusted, trust_env=False
        )
        address = f"wss{url[5:]}api/rooms/{made.json()['room']}/socket"
        with connect(address, ssl=trusted, additional_headers=headers, proxy=None) as socket:
            assert json.loads(socket.recv(30))["you"]["host"]
    assert has_ended(tunnel)
    assert "tunnel has closed" not in "".join(server.output)


def test_a_tunnel_that_dies_is_reported_and_links_go_back_to_the_local_address(tmp_path, trusted):
    with Server(tmp_path / "data", "--share") as server:
        tunnel_of(server).kill()
        wait_for(lambda: "The tunnel has closed" in "".join(server.output))
        assert hello(server) == (server.url, False)


def test_a_server_that_is_killed_leaves_no_tunnel_open(tmp_path, trusted):
    server = Server(tmp_path / "data", "--share").start()
    tunnel = tunnel_of(server)
    server.kill()
    wait_for(lambda: has_ended(tunnel))


@pytest.mark.parametrize(
    ("variables", "options", "said"),
    [
        ({"PATH": ""}, (), "cloudflared, and it is not on the PATH. Install it"),
        ({"TUNNEL_OFFLINE": "1"}, (), "no such host"),
        ({}, ("--public-url", "https://example.org/"), "leave out --public-url"),
    ],
)
def test_a_tunnel_that_cannot_open_gets_one_clear_line(tmp_path, trusted, variables, options, said):
    command = [sys.executable, "-m", "wordmeadow", "--share", "--host", "127.0.0.1", "--port", "0", *options]
    run = subprocess.run(
        [*command, "--data", tmp_path], env=os.environ | variables, capture_output=True, text=True, timeout=60
    )
    (line,) = run.stderr.splitlines()
    assert (run.returncode, said in line) == (1, True)
