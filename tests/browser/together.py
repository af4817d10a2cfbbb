"""Playing Field together in a page. A test learns each key from a socket on the same device."""

from playwright.async_api import expect

from tests.browser.players import button
from tests.browser.test_field import card as card
from tests.browser.test_field import give_clue as give_clue


async def deal(players, *names, **settings):
    """Sides alternate: the first name is on A. Gives the clients, and each side's key by word."""
    clients = await players.seated(*names, game="field", board="together", **settings)
    await clients[0].act("start")
    return clients, {side: await key_of(client) for side, client in zip("AB", clients, strict=False)}


async def key_of(client):
    await client.until(lambda: client["together"] and client["you"]["side_key"])
    return dict(zip(client["together"]["words"], client["you"]["side_key"]["roles"], strict=True))


def words(keys, on_a=None, on_b=None):
    """Those with these roles on A's key and on B's."""
    return [
        word for word, role in keys["A"].items() if on_a in (None, role) and on_b in (None, keys["B"][word])
    ]


def keyed(page):
    return page.locator(".field-grid").get_by_label("key:")


async def reveal(page, word):
    await card(page, word).and_(page.get_by_role("button")).click()
    await button(page, f"Reveal “{word}”").click()
    await expect(button(page, f"Reveal “{word}”")).to_have_count(0)


async def quick_turn(giver, guesser, *guesses):
    """A turn over the sockets, for the part of a game that a test is not about."""
    await (await giver.sync()).act("give_clue", word="whimsy", number=2)
    await guesser.sync()
    for word in guesses:
        await guesser.act("reveal", card=guesser["together"]["words"].index(word))
    if guesser["together"]["phase"] == "guessing":
        await guesser.act("stop")
