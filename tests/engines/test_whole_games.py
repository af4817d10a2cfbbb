"""WebKit and Firefox play every kind of game, while a real Chromium 87 is the big screen."""

import pytest

from tests.engines.drivers import Chromium87, Firefox, WebKit
from tests.engines.games import GAMES
from tests.engines.tab import Tab
from tests.engines.table import Table
from tests.support.server import Server
from wordmeadow.server.http.bundler.source import WEB
from wordmeadow.text import catalogue_for

WINDOW = (500, 800)
"""As narrow as both will go."""


def test_every_kind_that_the_page_knows_is_played():
    assert set(GAMES) == {path.parent.name for path in WEB.glob("js/games/*/kind.js")}


@pytest.mark.parametrize(
    ("engine", "agent", "tv"),
    [(WebKit, "AppleWebKit/605", (1920, 1080)), (Firefox, "Firefox/", (1280, 720))],
    ids=["webkit", "firefox"],
)
async def test_a_whole_game_of_each_kind_is_played_and_shown_on_an_old_tv(
    tmp_path_factory, engine, agent, tv
):
    folder = tmp_path_factory.mktemp
    with Server(folder("data")) as server:
        async with engine(folder("player"), WINDOW) as player, Chromium87(folder("tv"), tv) as screen:
            assert agent in await player.evaluate("navigator.userAgent")
            assert "Chrome/87." in await screen.evaluate("navigator.userAgent")
            for play in (each for games in GAMES.values() for each in games):
                async with Table(server, Tab(player), Tab(screen)) as table:
                    await play(table)
            for driver in (player, screen):
                await read_in_arabic(Tab(driver))


async def read_in_arabic(tab):
    """The result of the last game, which was on a field."""
    arabic = catalogue_for("ar")
    for label in ("Menu", "Language", arabic.name):
        await tab.press(label)
    await tab.says(arabic.say("together.won"))
    await tab.shows_board(".field-grid", share=0.4, pixels=9)
    [first, second, *_], [logo], [menu] = [
        await tab.ask("boxes", each) for each in (".plot", ".brand", ".bar-end")
    ]
    assert first["left"] < second["left"]
    assert menu["left"] < logo["left"]
    assert await tab.ask("errors") == []
