from playwright.async_api import expect

from tests.browser.looks import assert_looks_right
from tests.browser.players import button, room_of


async def test_smoke(players):
    ann = await players.host("Ann")
    await players.join(room_of(ann), "Ben")
    await expect(ann.get_by_role("heading", name="2 players")).to_be_visible()
    await assert_looks_right(ann)
    await expect(button(ann, "Start Clover")).to_be_enabled()
