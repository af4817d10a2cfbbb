"""Slow games in which no two players are ever connected at once, across restarts and days."""

import re
import time
from contextlib import asynccontextmanager
from itertools import cycle

import pytest
from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import Players, button, from_menu, give_name, room_of
from tests.support.server import Server
from tests.support.table import CLUES

WORDS = ("zeal", "whimsy", "idyll", "nostalgia", "serenity", "candour")


@pytest.fixture
def own_server(tmp_path):
    """With so short a grace period, an ordinary room would count everyone as away between visits."""
    with Server(tmp_path, "--grace", 0.5) as running:
        yield running


class Friend:
    """One browser, which is closed between visits."""

    def __init__(self, page):
        self.context, self.url = page.context, page.url

    @asynccontextmanager
    async def visit(self):
        page = await self.context.new_page()
        await page.goto(self.url)
        await expect(button(page, "Menu")).to_be_visible()
        yield page
        await page.close()


async def write(page):
    for box, clue in zip(await page.locator(".clue-form input").all(), CLUES, strict=True):
        await box.fill(clue)
    await button(page, "Done").click()
    await expect(page.get_by_role("list", name="Everyone’s puzzles")).to_be_visible()


async def fill_board(page):
    """By keyboard, with whichever cards are loose."""
    for slot in range(4):
        if await button(page, "Check the cards").is_enabled():
            return
        if not await page.locator(f'.card[data-slot="{slot}"]').count():
            await page.locator(".tray .card").first.press(str(slot + 1))


async def solve(page, maker):
    await button(page, re.compile(f"^(Solve|Carry on with) .?{maker}")).click()
    check, readings = button(page, "Check the cards"), page.get_by_role("heading", name="How it was read")
    while await check.or_(readings).wait_for() or await check.is_visible():
        await fill_board(page)
        await check.click()
        await expect(page.locator(".play.checking").or_(page.locator(".clover-result"))).to_be_visible()
        await expect(page.locator(".play.checking")).to_be_hidden()
        if await page.locator(".clover-result").count():
            return


async def test_c28_three_friends_finish_slow_clover_one_at_a_time(browser, own_server):
    async with Players(browser, own_server) as players:
        page = await players.host("Ann")
        await from_menu(page, "Options")
        await page.get_by_role("switch", name="Play at your own pace").check()
        await button(page.get_by_role("dialog"), "Done").click()
        await button(page, re.compile("^Start")).click()
        await expect(page.locator(".clue-form input")).to_have_count(4)
        await write(page)
        await expect(page.get_by_text("all caught up. Invite someone")).to_be_visible()
        friends, room = {"Ann": Friend(page)}, room_of(page)
        await page.close()

        for name in ("Bo", "Cy"):
            page = await players.open(f"room/{room}")
            await give_name(page, name)
            await expect(page.locator(".clue-form input")).to_have_count(4)
            await write(page)
            friends[name] = Friend(page)
            if name == "Cy":
                await solve(page, "Ann")
                await button(page, "All puzzles").click()
                await assert_looks_right(page)
                await solve(page, "Bo")
            await page.close()
            own_server.restart(days_later=3)

        async with friends["Bo"].visit() as page:
            await expect(page).to_have_title(re.compile("^Your turn"))
            await expect(page.locator("link[rel=icon]")).to_have_attribute("href", re.compile("icon-turn"))
            await expect(page.get_by_role("region", name="Since you were here")).to_contain_text("has tried")
            await button(page, "Got it").click()
            # Cards that were placed are still there after the phone has been put away.
            await button(page, re.compile("^Solve .?Ann")).click()
            await fill_board(page)
        async with friends["Bo"].visit() as page:
            await button(page, re.compile("^Carry on")).click()
            await expect(button(page, "Check the cards")).to_be_enabled()
            await button(page, "All puzzles").click()
            await solve(page, "Ann")
            await expect(page.locator(".readings")).to_contain_text("Cy")
            await assert_looks_right(page)
            await button(page, "All puzzles").click()
            await solve(page, "Cy")
        async with friends["Ann"].visit() as page:
            await solve(page, "Bo")
            await button(page, "All puzzles").click()
            await solve(page, "Cy")
            await expect(page.get_by_role("heading", name=re.compile(r"points? of .?36"))).to_be_visible()
            await button(page, "Look back at the game").click()
            await expect(page.get_by_role("dialog").locator(".readings")).to_contain_text("Bo")


@pytest.mark.parametrize(("board", "people"), [("fresh", 4), ("together", 2)])
async def test_b7_field_waits_for_whoever_is_next(browser, own_server, board, people):
    async with Players(browser, own_server) as players:
        host = await players.client().create("Ann")
        await host.act("configure", game="field", board=board, slow=True)
        clients = [host]
        for name in ("Bo", "Cy", "Di")[: people - 1]:
            await clients[-1].close()
            clients.append(await players.client().join(host.room, name))
        await clients[-1].close()
        await (await host.enter()).act("start")
        words = cycle(WORDS)

        for visit in range(200):
            await host.enter()
            game, seats = host.game, [seat["id"] for seat in host["room"]["seats"]]
            assert (host["you"]["host"], any(seat["away"] for seat in host["room"]["seats"])) == (True, False)
            await host.close()
            if game["phase"] == "over":
                break
            if visit == 1:
                own_server.restart(days_later=3)
            client = clients[seats.index(game["awaited"][0])]
            if visit < 2:
                await on_the_page(players, client, game, next(words))
            else:
                await by_socket(await client.enter(), next(words))
        assert (await host.enter())["now"] > time.time() + 2 * 24 * 3600
        page = await players.page_of(host)
        await expect(button(page, "Look back at the game")).to_be_visible()


async def on_the_page(players, client, game, word):
    """From the home page, which says whose turn it is."""
    page = await players.open(client=client)
    await expect(page).to_have_title(re.compile("^Your turn"))
    await page.get_by_role("link", name=re.compile("Your turn")).click()
    if game["phase"] == "clue":
        await page.get_by_role("textbox").first.fill(word)
        await page.get_by_role("radio", name="1", exact=True).check()
        await button(page, re.compile("^Give")).click()
        await expect(page).not_to_have_title(re.compile("^Your turn"))
    else:
        await page.locator(".field-grid button").first.click()
        await button(page, re.compile("^Reveal")).click()
        await expect(button(page, re.compile("^Reveal .+"))).to_be_hidden()
    await page.context.close()


async def by_socket(client, word):
    game = client.game
    if game["phase"] == "clue":
        await client.act("give_clue", word=word, number=1)
    else:
        for card in range(len(game["words"])):
            if "refusal" not in await client.ask(client.envelope("reveal", card=card)):
                break
    await client.close()


async def test_a_second_device_is_added_by_its_link_and_plain_http_says_why_it_cannot_notify(players):
    ann, bo = await players.seated("Ann", "Bo", slow=True)
    await ann.act("start")
    phone = await players.page_of(ann)
    await expect(await from_menu(phone, "Notifications")).to_contain_text("only on https://")
    await phone.keyboard.press("Escape")
    sheet = await from_menu(phone, "Add another device")
    await expect(sheet.get_by_role("img")).to_be_visible()
    await ann.sync()
    link = f"room/{ann.room}/device/{ann['you']['device_link']}"
    laptop = await players.open(link)
    await expect(laptop.locator(".clue-form input")).to_have_count(4)
    await expect(sheet).to_contain_text("One other device plays your seat.")
    await expect((await players.open(link)).get_by_text("That link has been used")).to_be_visible()

    await button(await from_menu(laptop, "Players"), re.compile(r"^Bo\b")).click()
    await button(laptop, "Nudge them").click()
    await bo.until(lambda: bo.lines[-1].get("notice") == "notice.nudged")


async def test_the_switch_subscribes_this_browser_and_its_worker_shows_what_is_pushed(players):
    """Only the browser's link to its maker's push service is stood in for. Loopback counts as HTTPS."""
    ann, _ = await players.seated("Ann", "Bo", slow=True)
    page = await players.open("rules")
    await page.context.add_cookies([{"name": "wordmeadow", "value": ann.cookie, "url": ann.url}])
    subscription = {"endpoint": "https://fcm.googleapis.com/abc", "keys": {"p256dh": "k", "auth": "a"}}
    await page.add_init_script(f"""
        Object.defineProperty(Notification, "permission", {{ value: "granted" }});
        Notification.requestPermission = async () => "granted";
        const held = {subscription};
        PushManager.prototype.subscribe = async () => ({{ endpoint: held.endpoint, toJSON: () => held }});
    """)
    await page.goto(f"{ann.url}#/room/{ann.room}")
    await from_menu(page, "Notifications")
    async with page.context.expect_event("serviceworker") as started:
        await page.get_by_role("switch", name="Tell me when").click()
    await ann.until(lambda: ann["you"]["subscriptions"] == [subscription["endpoint"]])
    shown = await (await started.value).evaluate("""() => new Promise((shown) => {
        registration.showNotification = async (title, { body, data }) => shown([title, body, data]);
        const data = JSON.stringify({ title: "Your turn", body: "With Bo", room: "abc" });
        dispatchEvent(new PushEvent("push", { data }));
    })""")
    assert shown == ["Your turn", "With Bo", "abc"]
    await expect(page.get_by_role("switch", name="Tell me when")).to_be_checked()
    await page.get_by_role("switch", name="Tell me when").click()
    await ann.until(lambda: not ann["you"]["subscriptions"])


async def test_a_puzzle_is_written_from_the_home_page_sent_by_its_link_and_answered_with_another(players):
    ann = await players.open()
    await ann.get_by_role("link", name="Send a friend a puzzle").click()
    await ann.get_by_label("Your name").fill("Ann <b>")
    await button(ann, "Write my puzzle").click()
    await expect(ann.locator(".clue-form input")).to_have_count(4)
    await write(ann)
    await assert_looks_right(ann)
    link = await ann.locator(".puzzle-link code").text_content()

    card = (await players.client().request("GET", link.split("/", 3)[3])).text
    assert '"og:title" content="Ann &lt;b&gt; has sent you a puzzle"' in card
    assert not [word for word in CLUES if word in card]

    bo = await players.open("rules")
    await bo.goto(link)
    await expect(bo.get_by_role("heading", name=re.compile("has sent you a puzzle"))).to_be_visible()
    await give_name(bo, "Bo")
    await solve(bo, "Ann")
    await button(ann, re.compile("^Look at")).click()
    await ann.get_by_label("On the board").select_option(index=1)
    await expect(ann.locator(".readings")).to_contain_text("Bo")
    await bo.get_by_role("link", name="Send one back").click()
    await expect(bo.get_by_label("Your name")).to_have_value("Bo")
