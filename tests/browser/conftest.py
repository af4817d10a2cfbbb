"""One Chromium and one server for all the browser tests, and a context for each player."""

from contextlib import suppress
from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import Error, Locator, async_playwright, expect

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


def pytest_collection_modifyitems(items):
    """The browser belongs to one event loop, so every test here runs in it."""
    for item in items:
        if pytest_asyncio.is_async_test(item) and item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


@pytest.fixture(autouse=True)
def scrolling_before_a_switch(monkeypatch):
    """Playwright scrolls and presses in one frame, which the tap guard can take for a double tap."""

    def after_scrolling(action):
        async def act(locator, **options):
            # A switch that is being redrawn is left to the action, which finds it again.
            with suppress(Error):
                await locator.scroll_into_view_if_needed()
            await action(locator, **options)

        return act

    for name in ("check", "uncheck"):
        monkeypatch.setattr(Locator, name, after_scrolling(getattr(Locator, name)))


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    expect.set_options(timeout=PATIENCE_MS)
    async with async_playwright() as playwright:
        launched = await playwright.chromium.launch(executable_path=chromium(), args=FLAGS)
        yield launched
        await launched.close()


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
