from playwright.async_api import expect

from tests.browser.players import button
from tests.browser.playing import confirm

NAMES = ("Ann", "Bo", "Cy", "Di")
"""Ann and Bo are captains, Cy guesses for A and Di for B."""
SETTINGS = {"game": "field", "board": "starter"}
SECRET_IS_DRAWN = "document.body.innerHTML.includes('Key:')"


async def ask(page, name):
    await button(page, f"{name}: give your clue").click()


async def uncover(page):
    await button(page, "Hold to see the key").press("Enter")


async def play(group):
    await give_clue(group, "Ann", "citrus", ["lemon"])
    await reveal(group, "Cy", "lemon")
    await give_clue(group, "Bo", "night", ["moon", "candle"])
    await reveal(group, "Di", "moon")
    async with group.offline("Di") as page:
        await confirm(page, "End turn", "End our turn")
    await group.until(lambda game: game["phase"] == "clue")
    await give_clue(group, "Ann", "outdoors", ["river", "forest"])
    for word in ("river", "forest"):
        await reveal(group, "Cy", word)
    assert group.game["winner"] == "A"
    if not group.shared:
        assert [turn["clue"]["meant"] for turn in group.game["turns"]] == [[3], [1, 7], [0, 6]]


def _card(page, word):
    return page.locator("button.plot").filter(has=page.get_by_text(word, exact=True))


async def give_clue(group, captain, clue, meant):
    """On a shared device the key is held down, so no card can be picked out."""
    picked = [] if group.shared else meant
    page = await group.in_private(captain)
    number = page.get_by_role("radio", name=str(len(meant)), exact=True)
    async with group.offline(captain):
        await page.get_by_label("Your clue").fill(clue)
        await number.check()
        for word in picked:
            await _card(page, word).click()
    await group.in_private(captain)
    await expect(page.get_by_label("Your clue")).to_have_value(clue)
    await expect(number).to_be_checked()
    await expect(page.locator(".plot.chosen")).to_have_count(len(picked))
    async with group.offline(captain):
        await button(page, "Give clue").click()
    given = (await group.until(lambda game: game["phase"] == "guessing"))["turns"][-1]["clue"]
    assert (given["word"], given["number"]) == (clue, len(meant))


async def reveal(group, guesser, word):
    turn = group.game["turn"]
    async with group.offline(guesser) as page:
        await _card(page, word).click()
        await button(page, f"Reveal “{word}”").click()
    await group.until(lambda game: game["turn"] > turn)
