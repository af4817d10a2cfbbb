"""Browsers that Playwright cannot drive, each through the protocol that it speaks by itself.

A driver is an async context manager with `go`, `evaluate`, `click`, `keys` and `picture`. Clicks and keys
go through the browser's own input path. `evaluate` takes an expression whose value is a string.
"""

import asyncio
import json
import os
import re
import signal
import socket
import subprocess
from base64 import b64decode
from contextlib import AsyncExitStack, suppress
from pathlib import Path

import httpx
from websockets.asyncio.client import connect

from tools import system_packages

PATIENCE = 60


async def eventually(attempt, *failures):
    """The first true result of `attempt`, which may also raise one of `failures` until then."""
    async with asyncio.timeout(PATIENCE):
        while True:
            with suppress(*failures):
                if result := await attempt():
                    return result
            await asyncio.sleep(0.05)


class Driver(AsyncExitStack):
    def __init__(self, folder, size):
        super().__init__()
        self.folder, self.size = folder, size

    async def __aenter__(self):
        try:
            await self._start()
        except BaseException:
            await self.aclose()
            raise
        return self

    async def _run(self, *command, announces=None, **environment):
        """Start a program, to be ended with all its children. Returns the group that it `announces`."""
        assert command[0], "This browser is not installed. `python3 run.py test` installs it on Debian."
        log = self.folder / f"{Path(command[0]).name}.log"
        own = {
            name: value for name, value in os.environ.items() if not re.search("PROXY|^PYTHON", name.upper())
        }
        with log.open("w") as output:
            process = subprocess.Popen(
                [str(part) for part in command],
                stdout=output,
                stderr=output,
                env=own | {"HOME": str(self.folder)} | environment,
                start_new_session=True,
            )
        self.callback(_end, process)

        async def announced():
            assert process.poll() is None, f"{command[0]} did not start:\n{log.read_text()}"
            return re.search(announces, log.read_text(), re.MULTILINE)

        return announces and (await eventually(announced))[1]

    async def _display(self):
        screen = ("-screen", "0", "1920x1200x24", "-nolisten", "tcp")
        return ":" + await self._run("Xvfb", "-displayfd", "1", *screen, announces=r"^(\d+)\n")

    async def _connect(self, address):
        # Chromium 87 hangs up on a ping.
        connection = connect(address, proxy=None, max_size=None, ping_interval=None)
        self._socket = await self.enter_async_context(connection)
        self._asked = 0

    async def _ask(self, method, **params):
        """WebDriver BiDi and the DevTools protocol frame their commands alike."""
        self._asked += 1
        await self._socket.send(json.dumps({"id": self._asked, "method": method, "params": params}))
        async with asyncio.timeout(PATIENCE):
            while (answer := json.loads(await self._socket.recv())).get("id") != self._asked:
                pass
        assert "error" not in answer, answer
        return answer["result"]


class _WebDriverInput(Driver):
    async def click(self, x, y):
        move = {"type": "pointerMove", "x": round(x), "y": round(y)}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        await self._perform({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    async def keys(self, text):
        presses = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._perform({"type": "key", "id": "keyboard", "actions": presses})


class WebKit(_WebDriverInput):
    """WebKitGTK, the engine of Safari, by WebDriver."""

    async def _start(self):
        port = _free_port()
        await self._run(
            "WebKitWebDriver",
            "--host=127.0.0.1",
            f"--port={port}",
            DISPLAY=await self._display(),
            WEBKIT_DISABLE_COMPOSITING_MODE="1",
            NO_AT_BRIDGE="1",
        )
        client = httpx.AsyncClient(timeout=PATIENCE, trust_env=False)
        self._http, self._url = await self.enter_async_context(client), f"http://127.0.0.1:{port}"
        await eventually(lambda: self._call("status"), httpx.ConnectError)
        options = {"binary": system_packages.webkit(), "args": ["--automation"]}
        wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
        self._url += f"/session/{(await self._call('session', capabilities=wanted))['sessionId']}"
        await self._call("window/rect", width=self.size[0], height=self.size[1])

    async def _call(self, path, **body):
        response = await self._http.request(
            "POST" if body else "GET", f"{self._url}/{path}", json=body or None
        )
        assert response.is_success, response.text
        return response.json()["value"]

    async def _perform(self, source):
        await self._call("actions", actions=[source])

    async def go(self, url):
        await self._call("url", url=url)

    async def evaluate(self, expression):
        return await self._call("execute/sync", script=f"return {expression}", args=[])

    async def picture(self):
        return b64decode(await self._call("screenshot"))


class Firefox(_WebDriverInput):
    """By WebDriver BiDi, which needs no geckodriver."""

    async def _start(self):
        # No name resolves, so it cannot call home.
        (self.folder / "user.js").write_text('user_pref("network.dns.disabled", true);')
        options = ("--headless", "--no-remote", "--profile", self.folder, "--remote-debugging-port", 0)
        address = await self._run(system_packages.firefox(), *options, announces=r"listening on (ws://\S+)\n")
        await self._connect(f"{address}/session")
        await self._ask("session.new", capabilities={})
        self._tab = (await self._ask("browsingContext.create", type="tab"))["context"]
        viewport = {"width": self.size[0], "height": self.size[1]}
        await self._ask("browsingContext.setViewport", context=self._tab, viewport=viewport)

    async def _perform(self, source):
        await self._ask("input.performActions", context=self._tab, actions=[source])

    async def go(self, url):
        await self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    async def evaluate(self, expression):
        target = {"context": self._tab}
        answer = await self._ask("script.evaluate", expression=expression, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]["value"]

    async def picture(self):
        return b64decode((await self._ask("browsingContext.captureScreenshot", context=self._tab))["data"])


class Chromium87(Driver):
    """The Chromium inside Qt 5.15, by the DevTools protocol."""

    async def _start(self):
        port = _free_port()
        flags = "--disable-gpu --no-proxy-server" + (" --no-sandbox" if os.geteuid() == 0 else "")
        await self._run(
            system_packages.qt_python(),
            Path(__file__).with_name("qt_window.py"),
            *self.size,
            DISPLAY=await self._display(),
            QT_QUICK_BACKEND="software",
            QTWEBENGINE_CHROMIUM_FLAGS=flags,
            QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{port}",
        )
        async with httpx.AsyncClient(timeout=PATIENCE, trust_env=False) as http:

            async def tabs():
                return (await http.get(f"http://127.0.0.1:{port}/json")).json()

            [tab] = await eventually(tabs, httpx.TransportError)
        await self._connect(tab["webSocketDebuggerUrl"])

    async def go(self, url):
        await self._ask("Page.navigate", url=url)
        scheme = url.partition(":")[0]

        async def loaded():
            return await self.evaluate("location.protocol + document.readyState") == f"{scheme}:complete"

        await eventually(loaded, AssertionError)

    async def evaluate(self, expression):
        answer = await self._ask("Runtime.evaluate", expression=expression, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"]["value"]

    async def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            await self._ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    async def keys(self, text):
        await self._ask("Input.insertText", text=text)

    async def picture(self):
        return b64decode((await self._ask("Page.captureScreenshot"))["data"])


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def _end(process):
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
