import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from tests.browser.looks import assert_in_reach, assert_looks_right
from tests.browser.players import button, room_of
from tests.browser.playing import says
from tests.support.daily import answer_to, guess_field


async def test_the_daily_field_leads_to_a_result_a_streak_and_the_top_of_the_home_page(players):
    player = players.client()
    await player.call("GET", "api/hello")
    page = await players.open(client=player, timezone_id="Pacific/Kiritimati")
    await expect(page.get_by_role("link", name="Daily field")).to_be_visible()
    await expect(page.locator(".daily-today")).to_have_count(0)
    today = datetime.now(ZoneInfo("Etc/GMT-14")).date()
    await page.get_by_role("link", name="Daily field").click()
    await says(page, "Turn 1: 9 to find")
    await player.enter(room_of(page))
    posed = player["table"]["posed"]
    assert posed["day"] >= str(today)
    await expect(page.get_by_role("banner")).to_contain_text(f"Daily #{posed['number']}")

    board = answer_to(players.server, player)
    roles, miss = board["key"]["roles"], board["key"]["roles"].index("neutral")
    await page.get_by_role("button", name=f"{miss + 1}: {board['words'][miss]}.").click()
    await page.get_by_role("button", name="Reveal").click()
    await says(page, "Turn 2: 9 to find")
    await guess_field(player, [card for card, role in enumerate(roles) if role == "A"])

    title, *rows, link = (await page.locator(".daily-result").text_content()).split("\n")
    turns = len(player["field"]["turns"])
    assert title == f"Wordmeadow Field #{posed['number']}: {turns} turns"
    assert (len(rows), "".join(rows)) == (turns, "🌾" + "🌺" * 9)
    assert link.endswith(f"#/daily/field/{posed['day']}")
    await expect(page.locator(".daily-spread .own")).to_contain_text(f"{turns} turns")
    await assert_looks_right(page)

    await page.get_by_role("link", name="More games").click()
    await assert_in_reach(page, page.get_by_role("link", name=f"Field {turns} turns"))
    await page.get_by_role("link", name="1-day streak").click()
    await expect(page.get_by_role("button", name=re.compile("1 puzzle finished"))).to_be_visible()
    await assert_looks_right(page)

    await button(page, "Earlier month").click()
    await page.locator(".daily-calendar").get_by_role("button", name="Monday").first.click()
    await page.get_by_role("link", name="Clover Easy").click()
    await says(page, "Two words fit each clue.")
    await player.enter(room_of(page))
    assert player["table"]["posed"]["day"] < posed["day"]
