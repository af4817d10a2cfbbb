from tests.browser.kinds import field
from tests.browser.players import button

NAMES = ("Ann", "Bo")
SETTINGS = {"game": "field", "board": "together"}
SECRET_IS_DRAWN = "/(Your|’s) key: |on your key/.test(document.body.innerHTML)"

ask, uncover = field.ask, field.uncover


async def play(group):
    target = await _word_on_key(group, "Ann", "target")
    await field.give_clue(group, "Ann", "whimsy", [target])
    await field.reveal(group, "Bo", target)
    async with group.offline("Bo") as page:
        await button(page, "End turn").click()
    await group.until(lambda game: game["phase"] == "clue")
    await field.give_clue(group, "Bo", "nostalgia", [await _word_on_key(group, "Bo", "target")])
    await field.reveal(group, "Ann", await _word_on_key(group, "Bo", "stop"))
    assert [len(turn["guesses"]) for turn in group.game["turns"]] == [1, 1]


async def _word_on_key(group, name, role):
    """One that nobody has guessed yet."""
    roles = (await group.secrets_of(name))["side_key"]["roles"]
    tried = {card for turn in group.game["turns"] for card in turn["guesses"]}
    return next(word for at, word in enumerate(group.game["words"]) if roles[at] == role and at not in tried)
