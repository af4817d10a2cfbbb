"""How the page arrives: in few requests, after a failure, and across an upgrade. Times are a benchmark's."""

import asyncio
import re
import shutil
from pathlib import Path

import pytest
from playwright.async_api import expect

import wordmeadow
from benchmarks.loading.network import SlowNetwork
from benchmarks.loading.visits import room_at, visit_twice
from tests.browser.players import Players, button
from tests.support.server import Server


@pytest.mark.parametrize("scene", ["lobby", "clover", "field"])
async def test_a_rooms_link_takes_20_requests_at_most_and_a_reload_5(players, scene):
    room = await room_at(scene, [players.client() for _ in range(4)])
    async with SlowNetwork(players.server.port) as network:
        cold, again = await visit_twice(players.browser, network, scene, *room)
    assert 5 < len(cold.requests) <= 20, cold.requests
    assert 1 < len(again.requests) <= 5, again.requests
    assert sum(path.endswith("/socket") for path in cold.requests + again.requests) == 2
    assert not [path for path in cold.requests if re.search("learn|lesson|print|companion", path)]
    # What the network carries in 1.1 s. The two fonts, which hold nothing up, are 58 KB of it.
    assert cold.downloaded <= 220_000


async def test_an_upgrade_reloads_open_pages_into_the_new_version(browser, tmp_path, monkeypatch):
    package, copy = Path(wordmeadow.__file__).parent, tmp_path / "src/wordmeadow"
    shutil.copytree(package, copy, ignore=lambda folder, _: ["words"] if Path(folder) == package else [])
    (copy / "words").symlink_to(package / "words")
    monkeypatch.setenv("PYTHONPATH", str(copy.parent))

    def release(name):
        with (copy / "web/js/main.js").open("a") as main:
            main.write(f'document.body.dataset.release = "{name}";\n')

    def runs(page, name):
        return expect(page.locator("body")).to_have_attribute("data-release", name)

    with Server(tmp_path / "data") as server:
        async with Players(browser, server) as players:
            ann, _ = await players.seated("Ann", "Ben")
            await ann.act("start")
            home = await players.open()
            await expect(button(home, "Create")).to_be_visible()

            # A contributor's edit needs no more than a reload.
            release("one")
            await home.reload()
            await runs(home, "one")

            playing = await players.page_of(ann)
            clue = playing.get_by_role("textbox").first
            await clue.fill("half")
            await ann.until(lambda: "half" in ann.view.get("note", {}).get("clues", []))
            idle = await players.open()
            await runs(idle, "one")
            release("two")
            server.restart()
            await runs(playing, "two")
            await expect(clue).to_have_value("half")

            await idle.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            await runs(idle, "two")

            # A page with no socket finds out when it moves on, here to a screen whose bundle is gone.
            assert not players.errors
            await home.evaluate("location.hash = '#/rules'")
            await runs(home, "two")
            await expect(home.locator(".chapters")).to_be_visible()
            players.errors.clear()


async def test_a_restart_with_no_upgrade_reloads_nothing(players):
    ann, _ = await players.seated("Ann", "Ben")
    page = await players.page_of(ann)
    await page.evaluate("window.samePage = true")
    async with page.expect_request_finished(lambda request: request.url.endswith("assets/version")):
        players.server.restart()
    await button(page, "Start Clover").click()
    await expect(page.get_by_role("heading", name="Write your four clues.")).to_be_visible()
    assert await page.evaluate("window.samePage")


@pytest.mark.parametrize("stays", [True, False])
async def test_the_socket_opens_before_the_scripts_come_and_is_taken_up_or_closed(players, stays):
    [ann] = await players.seated("Ann")
    page, held = await players.open(client=ann), asyncio.Queue()
    await page.goto("about:blank")
    await page.route("**/js/main.js", lambda route: held.put_nowait(route))
    async with page.expect_websocket() as opening:
        await page.goto(f"{players.url}#/room/{ann.room}", wait_until="commit")
    socket = await opening.value
    await players.client().join(ann.room, "Ben")
    if not stays:
        await page.evaluate("location.hash = '#/'")
    await (await held.get()).continue_()
    if stays:
        await expect(page.get_by_role("heading", name="2 players")).to_be_visible()
        assert not socket.is_closed()
    elif not socket.is_closed():
        await socket.wait_for_event("close")


@pytest.mark.parametrize("lost", ["js/main.js", "first.json"])
async def test_a_page_that_arrived_in_part_tries_again_by_itself(players, lost):
    page = await players.open()
    await page.clock.install()
    await page.route(f"**/{lost}", lambda route: route.abort())
    await page.reload()
    await expect(page.get_by_text("Wordmeadow is opening.")).to_be_visible()
    await page.unroute_all()
    await page.clock.run_for(3000)
    await expect(button(page, "Create")).to_be_visible()


async def test_a_browser_that_is_too_old_is_told_so_and_runs_nothing_more(players):
    page = await players.open()
    await expect(page.get_by_text("too old")).to_be_hidden()
    await page.add_init_script("delete window.HTMLDialogElement")
    await page.reload()
    await expect(page.get_by_role("heading", name="This browser is too old")).to_be_visible()
    await expect(page.get_by_text("Chrome or Edge 87")).to_be_visible()
    await expect(page.get_by_text("Wordmeadow is opening.")).to_be_hidden()
    await expect(page.locator("#announcements")).to_have_count(0)


async def test_a_rooms_code_is_not_autocorrected(players):
    page = await players.open()
    await expect(page.locator(".code-input")).to_have_attribute("autocorrect", "off")
