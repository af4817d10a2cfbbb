import asyncio
import io
import os
import re
import socket
import subprocess
import sys
from ipaddress import IPv4Address

import pytest
import segno
import typer
from starlette.requests import Request

from tests.support.client import Client
from tests.support.server import Server
from wordmeadow.cli import serve
from wordmeadow.server.config import Config
from wordmeadow.server.http import address


def failure(*options):
    command = [sys.executable, "-m", "wordmeadow", "--host", "127.0.0.1", *map(str, options)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    return line


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in failure("--port", port, "--data", tmp_path)


def test_a_folder_that_cannot_be_written_gets_one_clear_line(tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file" / "data") in failure("--port", 0, "--data", tmp_path / "file" / "data")


@pytest.mark.parametrize("url", ["example.org", "http://[", "https://example.org/?x"])
def test_a_bad_public_url_gets_one_clear_line(url):
    assert "--public-url takes an address" in failure("--public-url", url)


def test_the_public_address_is_printed_with_its_qr_code_and_goes_into_links(tmp_path, monkeypatch):
    monkeypatch.setitem(os.environ, "PYTHONIOENCODING", "utf-8")
    url, code = "https://games.example/meadow/", io.StringIO()
    segno.make(url).terminal(code, compact=True, border=2)
    with Server(tmp_path, "--public-url", url.rstrip("/")) as server:
        assert asyncio.run(Client(server.url).call("GET", "api/hello"))["address"] == url
    assert f"ready at {url}" in server.output[0]
    assert code.getvalue() in "".join(server.output)


@pytest.mark.parametrize(
    ("opened", "link"),
    [
        ("localhost:8420", "http://192.168.1.7:8420/"),
        ("127.0.0.1:8420", "http://192.168.1.7:8420/"),
        ("[::1]:8420", "http://192.168.1.7:8420/"),
        ("laptop.local:8420", "http://laptop.local:8420/"),
    ],
)
def test_links_carry_an_address_that_phones_can_reach(opened, link):
    request = Request(
        {"type": "http", "scheme": "http", "path": "/", "headers": [(b"host", opened.encode())]}
    )
    assert address.for_phones(request, Config(lan_url="http://192.168.1.7:8420/")) == link


def test_the_home_network_comes_before_containers_vpns_and_self_assigned_addresses():
    adapters = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.3", "tun0": "10.8.0.2"}
    ranked = address.ranked(
        [(name, IPv4Address(ip)) for name, ip in {**adapters, "wlan0": "10.0.0.5"}.items()]
    )
    assert (ranked[0], len(ranked)) == ("10.0.0.5", 4)


def test_every_setting_is_a_flag_and_an_environment_variable_and_is_in_the_manual(request):
    app = typer.Typer(add_completion=False)
    app.command()(serve.command)
    options = {option.opts[0]: option.envvar for option in typer.main.get_command(app).params}
    assert all(
        variable == "WORDMEADOW_" + flag[2:].upper().replace("-", "_") for flag, variable in options.items()
    )
    manual = (request.config.rootpath / "docs/hosting.md").read_text(encoding="utf-8")
    assert set(options) <= set(re.findall(r"\| `(--[\w-]+)", manual))
