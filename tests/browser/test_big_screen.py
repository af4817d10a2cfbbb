"""What a room watches on its television, and how a key and the avatars strike the eye."""

import io
import re
from itertools import combinations

from PIL import Image, ImageChops, ImageStat
from playwright.async_api import expect

from tests.browser import clover
from tests.browser.looks import assert_in_reach, assert_looks_right, settle
from tests.browser.players import button
from tests.browser.playing import says
from tests.support.table import CLUES
from wordmeadow.rooms.people.avatars import AVATARS


async def in_grey(page, selector):
    """Each element as it looks to someone who sees no colour at all."""
    await settle(page)
    whole = Image.open(io.BytesIO(await page.screenshot())).convert("L")
    boxes = await page.locator(selector).evaluate_all(
        "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
    )
    corners = ((round(box["x"]), round(box["y"]), int(box["width"]), int(box["height"])) for box in boxes)
    return [whole.crop((x, y, x + width, y + height)) for x, y, width, height in corners]


async def test_the_big_screen_counts_each_makers_clues_and_is_sent_none_of_them(players):
    ann, bo, _ = await clover.deal(players, "Ann", "Bo", "Cy")
    page = await players.page_of(bo)
    await clover.clue_inputs(page).first.fill("secretive")
    await ann.until(lambda: ann.view.get("progress"))
    # A screen that comes late is told too.
    screen = await players.screen(ann.room)
    makers = screen.get_by_role("list", name="Makers").get_by_role("listitem")
    await expect(makers).to_contain_text(["writing…", "1 of 4", "writing…"])

    await clover.clue_inputs(page).last.fill("hushed")
    await ann.act("write", clues=CLUES)
    await expect(makers).to_contain_text(["has finished", "2 of 4", "writing…"])
    await expect(makers.nth(1).locator(".grown")).to_have_count(2)
    assert "secretive" not in str(ann.frames)
    await assert_looks_right(screen)


async def test_c20_the_check_marks_one_card_at_a_time_and_then_puts_the_missed_ones_right(players):
    ann, bo, cy = await clover.deal(players, "Ann", "Bo", "Cy")
    await clover.write_over_sockets([ann, bo, cy])
    await bo.act("final_say", arrangement=await clover.lay_over_socket(bo, ann, right=1))
    screen = await players.screen(ann.room, reduced_motion="no-preference")
    await says(screen, "One more try")
    arrangement = await clover.lay_over_socket(bo, ann, right=2)
    await screen.evaluate("""() => {
      window.seen = [];
      new MutationObserver(() => {
        const cards = [...document.querySelectorAll(".checking .slot .card")];
        const markOf = (card) => (card.matches(".right") ? "✓" : card.matches(".wrong") ? "✗" : "·");
        const marks = cards.map(markOf).join("");
        if (marks && marks !== seen.at(-1)) seen.push(marks);
      }).observe(document.body, { subtree: true, attributeFilter: ["class"] });
    }""")
    await bo.act("final_say", arrangement=arrangement)
    await says(screen, "2 points")
    assert await screen.evaluate("seen") == ["✓···", "✓✓··", "✓✓✗·", "✓✓✗✗", "✓✓·✗", "✓✓··"]
    puzzles = screen.get_by_role("list", name="The puzzles").get_by_role("listitem")
    await expect(puzzles).to_contain_text(["Ann’s puzzle: 2 points.", "Still to come.", "Still to come."])
    await assert_in_reach(screen, puzzles, screen.locator(".meanings li, .card"))


async def test_f15_the_big_screen_shows_the_latest_turns_first_without_scrolling(players):
    ann, bo, cy, di = await players.seated("Ann", "Bo", "Cy", "Di", game="field", board="large", judge="off")
    await ann.act("start")
    sides = [(ann, cy), (bo, di)][:: 1 if ann["field"]["turns"][0]["team"] == "A" else -1]
    neutral = [card for card, role in enumerate(ann["you"]["key"]) if role == "neutral"]
    for turn, card in enumerate(neutral[:6]):
        captain, guesser = sides[turn % 2]
        await captain.sync()
        await captain.act("give_clue", word=f"clue{turn}", number=1)
        await guesser.sync()
        await guesser.act("reveal", card=card)
    screen = await players.screen(ann.room)
    turns = screen.get_by_role("list", name="The latest turns").get_by_role("listitem")
    await expect(turns).to_have_text(
        [f"clue{turn} 1{ann['field']['words'][neutral[turn]]}" for turn in (5, 4, 3)]
    )
    await assert_in_reach(screen, turns, screen.locator(".plot, .lineup, .side-invitation"))


async def test_on_a_key_the_stop_card_stands_out_most_and_spent_cards_least(painted_players):
    ann, _, cy, _ = await painted_players.seated("Ann", "Bo", "Cy", "Di", game="field")
    await ann.act("start")
    key = ann["you"]["key"]
    await ann.act("give_clue", word=CLUES[0], number=2)
    await cy.sync()
    spent = [key.index("A"), key.index("neutral")]
    for card in spent:
        await cy.act("reveal", card=card)
    page = await painted_players.page_of(ann)
    await expect(page.locator(".plot.revealed")).to_have_count(2)

    for theme in ("light", "dark"):
        await page.emulate_media(color_scheme=theme)
        [grid], cards = await in_grey(page, ".field-grid"), await in_grey(page, ".plot")
        ground = Image.new("L", cards[0].size, grid.getpixel((2, grid.height // 2)))
        loudness = [ImageStat.Stat(ImageChops.difference(card, ground)).mean[0] for card in cards]
        ranked = sorted(range(9), key=loudness.__getitem__)
        assert (set(ranked[:2]), key[ranked[-1]]) == (set(spent), "stop"), (theme, loudness)
        assert loudness[ranked[-1]] > 1.5 * loudness[ranked[-2]], (theme, loudness)


async def test_a_player_chooses_an_avatar_and_all_of_them_differ_by_shape_alone(painted_players):
    ann, bo = await painted_players.seated("Ann", "Bo")
    page = await painted_players.page_of(bo)
    await button(page, re.compile("^Bo")).click()
    await expect(page.get_by_role("radio", name="Fox")).to_be_disabled()
    await page.get_by_role("radio", name="Snail").check()
    await ann.until(lambda: [seat["avatar"] for seat in ann["room"]["seats"]] == ["fox", "snail"])
    await expect(page.locator('.seats [data-avatar="snail"]')).to_have_count(1)

    await page.evaluate("""() => {
      for (const avatar of document.querySelectorAll(".avatar-choice .avatar"))
        avatar.style.cssText = "--ground-colour: #fff; color: #000; opacity: 1";
    }""")
    shapes = dict(zip(AVATARS, await in_grey(page, ".avatar-choice .avatar-picture"), strict=True))
    unlike = {
        (one, other): ImageStat.Stat(ImageChops.difference(shapes[one], shapes[other])).mean[0] / 255
        for one, other in combinations(AVATARS, 2)
    }
    assert min(unlike.values()) > 0.15, sorted(unlike.items(), key=lambda pair: pair[1])[:5]
