"""Every state of both games passes axe-core and fits every screen, with the longest words and names."""

from random import Random

from playwright.async_api import expect

from tests.browser import clover
from tests.browser.looks import SIZES, assert_accessible, assert_fits, assert_in_sight
from tests.browser.players import button
from tests.browser.playing import says, use_words

SIDEWAYS = (740, 360)
_letters = Random(20)
WORDS = ["".join(_letters.choices("mwoaeunbd", k=20)) for _ in range(120)]
CLUES, NAMES = WORDS[:4], [word.title() for word in WORDS[4:8]]


async def looks_right(page):
    await assert_accessible(page)
    await assert_fits(page, (*SIZES, SIDEWAYS))


async def deal_long_words(players, people, **settings):
    clients = await players.seated(*NAMES[:people], **settings)
    host = clients[0]
    await use_words(host, WORDS[8:])
    await host.act("configure", first=host.seat)
    await host.act("start")
    return clients


async def test_every_step_of_clover_looks_right(players):
    clients = ann, bo, cy = await deal_long_words(players, 3, decoys=4)
    page = await players.page_of(bo)
    [[keyword, _], *_] = await clover.pairs_on(page)
    for side, clue in enumerate((keyword, CLUES[1], "irony")):
        await clover.clue_inputs(page).nth(side).fill(clue)
    await button(page, "Done").click()
    await expect(page.locator(".ruling .note")).to_have_count(3)
    await looks_right(page)

    await bo.act("write", clues=CLUES)
    await says(page, "Your clues are in")
    await looks_right(page)

    await clover.write_over_sockets([ann, cy], CLUES)
    await bo.act("final_say", arrangement=await clover.lay_over_socket(bo, ann, right=2))
    await says(page, "One more try")
    await page.locator(".tray .card").first.click()
    await looks_right(page)
    for size in (*SIZES, SIDEWAYS):
        await assert_in_sight(page.locator(".tray"), size)

    arrangement = await clover.lay_over_socket(bo, ann, right=3)
    await button(page, "Final say").click()
    await looks_right(page)
    await button(page, "Cancel").click()
    await cy.act("propose_remake", reason="hint")
    await expect(button(page, "Keep it")).to_be_visible()
    await looks_right(page)

    await cy.act("ballot", yes=False)
    await bo.act("final_say", arrangement=arrangement)
    await says(page, "3 points")
    await looks_right(page)

    for maker, solver in zip(clients[1:], (cy, ann), strict=True):
        await ann.act("go_on")
        await solver.act("final_say", arrangement=await clover.lay_over_socket(solver, maker))
    await ann.act("go_on")
    await button(page, "See the result").click()
    await says(page, "You scored 15")
    await looks_right(page)


async def test_every_step_of_the_large_field_looks_right(players):
    ann, bo, cy, di = await deal_long_words(players, 4, game="field", board="large")
    key, team = ann["you"]["key"], ann["field"]["turns"][0]["team"]
    captain, guesser, rival = (ann, cy, bo) if team == "A" else (bo, di, ann)
    page = await players.page_of(captain)
    await says(page, "a clue")
    await looks_right(page)

    await captain.act("give_clue", word=CLUES[0], number="unlimited")
    await rival.act("challenge")
    await expect(button(page, "Let it stand")).to_be_visible()
    await looks_right(page)

    await rival.act("ballot", yes=False)
    await guesser.act("reveal", card=key.index(team))
    page = await players.page_of(guesser)
    await page.locator(".plot:not(.revealed)").first.click()
    await looks_right(page)

    await guesser.act("reveal", card=key.index("stop"))
    await says(page, "wins")
    await looks_right(page)


async def test_a_shared_device_looks_right_on_the_small_field(players):
    [host] = await players.seated(NAMES[0], game="field", board="starter")
    for name in NAMES[1:]:
        await host.act("add_guest", name=name)
    await host.act("start")
    for kind, seat, fields in (("give_clue", 0, {"word": CLUES[0], "number": 1}), ("reveal", 2, {"card": 2})):
        await host.act(kind, seat=host["you"]["seats"][seat], **fields)
    page = await players.page_of(host)
    for step in (f"{NAMES[1]}: give your clue", f"I’m {NAMES[1]}", "Hand back"):
        await expect(button(page, step)).to_be_visible()
        await looks_right(page)
        await button(page, step).click()
