"""One Chromium and one server for all the browser tests, and a context for each player."""

from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import Locator, async_playwright, expect

from tests.browser import presses
from tests.browser.players import HOST, PATIENCE_MS, Players
from tests.support.server import Server
from tools.system_packages import chromium

FLAGS = [
    # A name other than localhost gives the insecure origin that phones have. No other name resolves.
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
# With no memory for tiles, Chromium lays out and hit-tests as ever, and spends nothing on filling in pixels.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


def pytest_collection_modifyitems(items):
    """The browser belongs to one event loop, so every test here runs in it."""
    for item in items:
        if pytest_asyncio.is_async_test(item) and item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest.fixture(autouse=True)
def presses_that_count(monkeypatch):
    for name in presses.ACTIONS:
        monkeypatch.setattr(Locator, name, presses.until_it_counts(getattr(Locator, name)))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def launch():
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(executable_path=chromium(), args=[*FLAGS, *flags])


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser(launch):
    async with await launch(NO_PIXELS) as launched:
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Tests share it, each in rooms of its own, and may restart it."""
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest_asyncio.fixture(loop_scope="session")
async def players(browser, server):
    """Fails its test if any page logged an error or broke the content security policy."""
    async with Players(browser, server) as group:
        yield group


@pytest_asyncio.fixture(loop_scope="session")
async def painted_players(launch, server):
    """For a test that takes screenshots."""
    async with await launch() as painting, Players(painting, server) as group:
        yield group
