from playwright.async_api import expect

from tests.browser.players import Players, from_menu
from tests.support.server import Server


async def test_the_invitation_says_who_can_open_its_link(browser, tmp_path):
    with Server(tmp_path, "--public-url", "http://192.168.1.7:8420/") as server:
        async with Players(browser, server) as players:
            page = await players.page_of((await players.seated("Ann"))[0])
            await expect(page.get_by_text("Only devices on this Wi-Fi can open the link.")).to_be_visible()
            await expect(await from_menu(page, "Invite people")).to_contain_text("--share")
