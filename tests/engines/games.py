"""A whole game of each kind, from the room's link to the result. A new kind adds its own to GAMES."""

import re

from tests.support.table import CLUES
from wordmeadow.words.languages import language_for

LONG_WORDS = (
    *sorted(language_for("de").decks["deck"], key=len)[-20:],
    *("adventure", "dictionary", "Streichholzschachtel", "Waschmaschine", "Geschwindigkeit"),
)


def whole(text):
    return f"^{re.escape(text)}$"


async def clover(table):
    me = table.player
    [ann] = await table.start("Ann", "Mia", game="clover", judge="off")
    keywords = await me.sees(".clue-form .keyword")
    for side, clue in enumerate(CLUES):
        await me.fill(".clue-form input", clue, side)
    await me.press("Done")
    await ann.act("write", clues=CLUES)
    square = ann["you"]["hand"]["square"]

    async def solve_anns():
        await me.says("Solve Ann’s puzzle")
        for slot, clue in enumerate(CLUES):
            await me.click(".card .word", whole(square[slot][slot]))
            await me.click("button", f"by {clue}, in slot {slot + 1}")
            await ann.until(lambda slot=slot: ann["draft"]["slots"][slot] is not None)
        await me.press("Check the cards")

    async def watch_mine():
        for slot in range(4):
            word, cards = keywords[slot * 2], ann["clover"]["puzzle"]["cards"]
            card = next(at for at, words in enumerate(cards) if word in words)
            await ann.act("place", card=card, slot=slot, rotation=(slot - cards[card].index(word)) % 4)
        draft = ann["draft"]
        await ann.act("agree", arrangement=[[card, draft["rotations"][card]] for card in draft["slots"]])

    for onward in ("Next puzzle", "Finish the game"):
        await ann.until(lambda: ann["clover"]["phase"] == "solving")
        await table.shows_board(".clover-board")
        anns = ann["clover"]["puzzle"]["maker"] == ann.seat
        await (solve_anns if anns else watch_mine)()
        await table.says("6 points")
        await table.shows_board(".clover-board")
        if anns:
            await ann.act("go_on")
            await me.click(".moved-on button")
        else:
            await me.press(onward)
    await table.says("12 points of 12")
    await table.screen.press("Look back")
    await table.screen.shows_board("dialog", share=0.6, pixels=7)


async def give_clue(tab, word, number):
    await tab.fill(".clue-form input:not([type=radio])", word)
    await tab.click(".clue-form label", whole(str(number)))
    await tab.press("Give clue")


async def reveal(tab, word):
    await tab.click("button.plot .word", whole(word))
    await tab.press(f"Reveal “{word}”")


def cards_of(captain, role):
    return [card for card, each in enumerate(captain["you"]["key"]) if each == role]


async def field_as_a_guesser(table):
    """On the large board. The team that starts has nine words, and the other eight."""
    ann, ben, di = await table.start("Ann", "Ben", "Mia", "Di", game="field", board="large", judge="off")
    await table.shows_board(".field-grid")
    if ben.seat in ann["field"]["awaited"]:
        await ben.act("give_clue", word="zeal", number=1)
        await di.act("reveal", card=cards_of(ben, "neutral")[0])
    await ann.act("give_clue", word="whimsy", number="unlimited")
    for card in cards_of(ann, "A"):
        await reveal(table.player, ann["field"]["words"][card])
        await ann.until(lambda card=card: ann["field"]["revealed"][card])
    await table.says("Team A wins")
    await table.shows_board(".field-grid")


async def field_as_a_captain(table):
    ann, cy, di = await table.start("Ann", "Mia", "Cy", "Di", game="field", board="starter")
    assert len(await table.player.sees(".plot", "Key:")) == 9
    await table.shows_board(".field-grid")
    assert not await table.screen.ask("texts", ".plot", "Key:")
    await ann.act("give_clue", word="whimsy", number=1)
    await cy.act("reveal", card=cards_of(ann, "neutral")[0])
    await give_clue(table.player, "zeal", 3)
    await di.until(lambda: di.seat in di["field"]["awaited"])
    for card in cards_of(ann, "B"):
        await di.act("reveal", card=card)
    await table.says("Team B wins")


async def field_together(table):
    """Mia gives the first clue and guesses at the second. Di is on her side, and so knows her key."""
    ann, _, di = await table.start(
        "Ann", "Mia", "Cy", "Di", words=LONG_WORDS, game="field", board="together", judge="off"
    )
    on_a, on_b = (
        {card for card, role in enumerate(client["you"]["side_key"]["roles"]) if role == "target"}
        for client in (ann, di)
    )
    await table.shows_board(".field-grid")
    await give_clue(table.player, "whimsy", 2)
    await ann.until(lambda: ann["together"]["phase"] == "guessing")
    for card in on_b:
        await ann.act("reveal", card=card)
    if ann["together"]["phase"] == "guessing":
        await ann.act("stop")
    await ann.act("give_clue", word="zeal", number=3)
    for card in on_a - on_b:
        await reveal(table.player, ann["together"]["words"][card])
        await ann.until(lambda card=card: ann["together"]["guessed"]["B"][card])
    await table.says("You all win!")
    await table.shows_board(".field-grid")


GAMES = {"clover": [clover], "field": [field_as_a_guesser, field_as_a_captain], "together": [field_together]}
"""By the names in web/js/games/kinds.js."""
