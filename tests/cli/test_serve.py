import asyncio
import configparser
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
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tests.support.client import Client
from tests.support.server import Server
from wordmeadow.cli import serve
from wordmeadow.server.config import Config
from wordmeadow.server.http import address
from wordmeadow.server.ops.proxies import networks_of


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


@pytest.mark.parametrize(
    ("name", "ip"),
    [
        ("bridge100", "192.168.64.1"),
        ("bridge101", "192.168.105.2"),
        ("utun4", "192.168.9.6"),
        ("vmenet0", "192.168.66.2"),
        ("docker0", "172.17.0.1"),
        ("lxdbr0", "10.3.4.1"),
        ("wg0", "192.168.27.65"),
        ("ztks5abc", "192.168.192.9"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.2"),
        ("Fortinet SSL VPN Ethernet Adapter", "192.168.80.2"),
        ("eth1", "169.254.3.3"),
        ("unheard-of", "192.168.5.1"),
        ("unheard-of", "192.168.5.2"),
    ],
)
def test_the_wifi_comes_before_virtual_machines_vpns_and_self_assigned_addresses(name, ip):
    for wifi in ("en0", "wlp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz"):
        adapters = [("lo", "127.0.0.1"), (name, ip), (wifi, "10.0.0.5")]
        assert address.ranked([(each, IPv4Address(at)) for each, at in adapters]) == ["10.0.0.5", ip]


@pytest.mark.parametrize(
    ("proxy", "believed", "doubted"),
    [
        ("localhost", ["127.0.0.1", "::1", "::ffff:127.0.0.1"], ["127.0.0.2", "::2"]),
        ("127.0.0.1", ["127.0.0.1", "::ffff:127.0.0.1"], ["::1", "::ffff:127.0.0.2"]),
        ("127.0.0.1/8", ["127.9.9.9", "::ffff:127.9.9.9"], ["128.0.0.1", "::ffff:128.0.0.1"]),
        ("::ffff:10.0.0.2", ["10.0.0.2", "::ffff:10.0.0.2"], ["10.0.0.3"]),
        ("fd00::1/64", ["fd00::7"], ["fd01::7"]),
        ("*", ["10.0.0.2", "fd00::7", "::ffff:10.0.0.2"], []),
    ],
)
async def test_a_proxy_is_believed_however_it_is_written_and_however_it_connects(proxy, believed, doubted):
    async def client_of(scope, *_):
        return scope["client"][0]

    front = ProxyHeadersMiddleware(client_of, networks_of(proxy))
    for peer in believed + doubted:
        scope = {"type": "http", "client": (peer, 1), "headers": [(b"x-forwarded-for", b"192.0.2.1")]}
        assert await front(scope, None, None) == ("192.0.2.1" if peer in believed else peer)


@pytest.mark.parametrize("proxy", ["nginx", "", "0.0.0.0", "::", "127.0.0.1:80", "10.0.0.0/33", "::1,::2"])
def test_a_proxy_that_could_match_no_connection_is_refused(proxy, capsys):
    with pytest.raises(typer.Exit):
        serve._proxies("localhost", proxy)
    assert f"not “{proxy}”" in capsys.readouterr().err


def test_systemd_starts_the_server_again_for_as_long_as_its_database_is_missing(request):
    with socket.socket() as unready:
        unready.bind(("127.0.0.1", 0))
        url = f"postgresql://meadow@127.0.0.1:{unready.getsockname()[1]}/meadow"
        assert "refused" in failure("--port", 0, "--database", url)
    unit = configparser.ConfigParser(strict=False)
    unit.read(request.config.rootpath / "deploy/wordmeadow.service")
    assert "postgresql.service" in unit["Unit"]["After"].split()
    assert (unit["Service"]["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("on-failure", "0")
    assert float(unit["Service"]["RestartSec"]) >= 1


def test_every_setting_is_a_flag_and_an_environment_variable_and_is_in_the_manual(request):
    app = typer.Typer(add_completion=False)
    app.command()(serve.command)
    options = {option.opts[0]: option.envvar for option in typer.main.get_command(app).params}
    assert all(
        variable == "WORDMEADOW_" + flag[2:].upper().replace("-", "_") for flag, variable in options.items()
    )
    manual = (request.config.rootpath / "docs/hosting.md").read_text(encoding="utf-8")
    assert set(options) <= set(re.findall(r"\| `(--[\w-]+)", manual))
