import asyncio
import re
from contextlib import suppress

import segno
from playwright.async_api import expect

from tests.browser.players import HOST, TV, button, from_menu, give_name, room_of

DARK_MODULES = """async (image, size) => {
  await image.decode();
  const [scale, border] = [4, 3];
  const side = (size + 2 * border) * scale;
  const canvas = new OffscreenCanvas(side, side).getContext("2d");
  canvas.drawImage(image, 0, 0, side, side);
  const middle = (module) => (module + border + 0.5) * scale;
  const dark = (x, y) => Number(canvas.getImageData(middle(x), middle(y), 1, 1).data[0] < 128);
  return Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => dark(x, y)));
}"""


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


async def test_friends_come_in_by_the_code_and_by_the_link_that_the_qr_code_holds(players):
    ann = await players.host("Ann")
    assert not await ann.evaluate("isSecureContext")
    await expect(button(ann, "Start Clover")).to_be_disabled()
    await expect(ann.get_by_text("One more player is needed.")).to_be_visible()
    code = await ann.get_by_role("img", name="Room code").text_content()

    ben = await players.open()
    await ben.get_by_label("Room code").fill("AAAA")
    await button(ben, "Join").click()
    await expect(ben.get_by_role("alert")).to_contain_text("No room has that code")
    await ben.get_by_label("Room code").fill(f" {code[:2]} {code[2:]}".lower())
    await button(ben, "Join").click()
    await expect(heading(ben, "Come on in")).to_be_visible()
    await ben.get_by_label("Your name").fill("ann")
    await button(ben, "Join the room").click()
    await expect(ben.get_by_role("alert")).to_contain_text("already called ann")
    await expect(ben.get_by_text("If that player is you")).to_be_visible()
    await give_name(ben, "Ben")

    await button(ann, "Send a link").click()
    link = await ann.get_by_label("permanent link").input_value()
    assert link == f"{players.url}#/room/{room_of(ann)}"
    expected = [list(row) for row in segno.make(link, error="m").matrix]
    qr = ann.get_by_role("dialog").get_by_role("img", name="QR code")
    assert await qr.evaluate(DARK_MODULES, len(expected)) == expected
    await button(ann, "Copy the link").click()
    await expect(ann.get_by_text("Copied.")).to_be_visible()
    await button(ann, "Close").click()

    await players.join(room_of(ann), "Cy")
    await expect(heading(ann, "3 players")).to_be_visible()
    await button(ann, "Start Clover").click()
    await expect(heading(ben, "Write your four clues.")).to_be_visible()


async def test_a_device_remembers_its_name_and_finds_its_rooms_again(players):
    ann = await players.host("Ann")
    first = room_of(ann)
    (zed,) = await players.seated("Zed")
    await ann.goto(f"{players.url}#/join/{zed['room']['code'].lower()}")
    await expect(ann.get_by_label("Your name")).to_have_value("Ann")
    await button(ann, "Join the room").click()
    await from_menu(ann, "Home page (your seat is kept)")
    await expect(ann.get_by_role("link", name="Zed and Ann")).to_be_visible()
    await ann.get_by_role("link", name=re.compile("^Ann Clover")).click()
    await expect(button(ann, "Start Clover")).to_be_visible()
    assert room_of(ann) == first


async def test_a_big_screen_hosts_without_a_seat(players):
    screen = await players.open(size=TV)
    await button(screen, "Host on this big screen instead").click()
    await expect(heading(screen, "0 players")).to_be_visible()
    ann, _ = [await players.client().join(room_of(screen), name) for name in ("Ann", "Ben")]
    await button(screen, "Start Clover").click()
    await expect(heading(screen, "Everyone is writing clues.")).to_be_visible()
    await expect(screen.get_by_role("img", name="Room code")).to_have_text(ann["room"]["code"])


async def test_the_table_view_of_a_player_is_sent_no_secret(players):
    ann, _ = await players.seated("Ann", "Ben")
    await ann.act("start")
    page = await players.page_of(ann)
    await from_menu(page, "Invite people")
    async with page.context.expect_page() as opened:
        await button(page, "Open the table view").click()
    table = await opened.value
    await expect(heading(table, "Everyone is writing clues.")).to_be_visible()
    frames = []
    table.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(text)))
    await table.reload()
    await expect(heading(table, "Everyone is writing clues.")).to_be_visible()
    assert frames
    assert all('"square"' not in frame for frame in frames)

    await page.goto(f"{players.url}#/room/{ann.room}/screen")
    await expect(page).to_have_url(table.url)


async def test_a_locked_room_says_so_at_the_door_and_opens_again(players):
    (ann,) = await players.seated("Ann", locked=True)
    page = await players.open(f"room/{ann.room}")
    await expect(page.get_by_text("The host has locked this room.")).to_be_visible()
    await expect(page.get_by_label("Your name")).to_be_hidden()
    await ann.act("configure", locked=False)
    await button(page, "Use this as the big screen").click()
    await ann.until(lambda: ann["room"]["screens"] == 1)
    await from_menu(page, "Play on this device")
    await give_name(page, "Ben")
    await ann.until(lambda: ann["room"]["screens"] == 0 and len(ann["room"]["seats"]) == 2)


async def test_a_link_that_leads_nowhere_names_the_cause(players):
    page = await players.open()
    for route, cause in (
        ("room/nosuchroom", "This room does not exist."),
        ("join/AAAA", "No room has that code."),
        ("puzzle/abc", "That puzzle does not exist"),
        ("else%where", "There is nothing at this address."),
    ):
        await page.goto(f"{players.url}#/{route}")
        await expect(page.get_by_text(cause)).to_be_visible()
    await page.get_by_role("link", name="Go to the home page").click()
    await expect(heading(page, "Join a room")).to_be_visible()


async def test_it_works_under_a_sub_path(players):
    strays = []

    async def relay(reader, writer, rewrite):
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                writer.write(rewrite(data))
        writer.close()

    def without_prefix(data):
        strays.extend(re.findall(rb"^(?:GET|POST) (?!/games/meadow/)\S+", data))
        return data.replace(b" /games/meadow/", b" /", 1)

    async def proxy(reader, writer):
        back_reader, back_writer = await asyncio.open_connection("127.0.0.1", players.server.port)
        await asyncio.gather(relay(reader, back_writer, without_prefix), relay(back_reader, writer, bytes))

    page = await players.open("nowhere")
    async with await asyncio.start_server(proxy, "127.0.0.1", 0) as listening:
        await page.goto(f"http://{HOST}:{listening.sockets[0].getsockname()[1]}/games/meadow/")
        await page.get_by_label("Your name").fill("Ann")
        await button(page, "Create").click()
        await button(page, "Add a computer").click()
        await button(page, "Start Clover").click()
        await expect(heading(page, "Write your four clues.")).to_be_visible()
        await page.context.close()
    assert not strays
