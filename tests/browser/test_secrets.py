"""B5: on a shared device or a big screen, a secret is drawn only because its owner has just asked for it."""

import pytest
from playwright.async_api import expect

from tests.browser.clover import clue_inputs, deal, write_over_sockets
from tests.browser.kinds.group import Group, reconnect
from tests.browser.kinds.scripts import KINDS
from tests.browser.players import button
from tests.browser.playing import says
from tests.support.table import CLUES

every_kind = pytest.mark.parametrize("kind", KINDS)


class Lookout:
    """Notices a secret that is on a page for even an instant, across reloads."""

    def __init__(self, page, script):
        self.page, self._script = page, script
        self._drawn = f"Boolean({script.SECRET_IS_DRAWN})"

    async def start(self):
        watch = f"""new MutationObserver(() => {{
            if (document.body && {self._drawn}) sessionStorage.seen = "yes";
        }}).observe(document, {{subtree: true, childList: true, attributes: true}})"""
        await self.page.add_init_script(watch)
        await self.page.evaluate(f"void {watch}")
        return self

    async def saw_nothing(self):
        assert not await self.page.evaluate(f"sessionStorage.seen || {self._drawn}")

    async def sees_it_when_asked(self, name):
        await button(self.page, f"I’m {name}").click()
        await self._script.uncover(self.page)
        await self.page.wait_for_function("() => sessionStorage.seen")

    async def sees_it_go(self):
        await expect(self.page.get_by_role("heading", name="All hidden")).to_be_visible()
        assert not await self.page.evaluate(self._drawn)
        await self.page.evaluate("delete sessionStorage.seen")


async def stays_covered(group, lookout):
    """Whatever has just happened, and a lost connection and a reload after it, uncover nothing."""
    name = group.script.NAMES[0]
    page, wire = await group.device(name)
    await wire.until(
        lambda: wire.heard["you"]["seats"] == group.host["you"]["seats"] and not wire.heard["you"]["screen"]
    )
    await wire.cut()
    await reconnect(page, wire)
    await page.reload()
    await group.script.ask(page, name)
    await lookout.saw_nothing()
    await lookout.sees_it_when_asked(name)


@every_kind
async def test_b5_a_hosts_big_screen_stays_covered_when_hosting_passes_on(players, kind):
    group = await Group(players, kind, shared=False).deal()
    host, heir = group.script.NAMES[:2]
    await group.host.act("join_as_screen", on=True)
    page, _ = await group.device(host)
    lookout = await Lookout(page, group.script).start()
    await group.host.act("make_host", player=group.seats[heir])
    await group.host.act("join_as_screen", on=False)
    await stays_covered(group, lookout)


@every_kind
async def test_b5_a_lent_phone_stays_covered_when_its_guests_move_to_phones_of_their_own(players, kind):
    group = await Group(players, kind, shared=True).deal()
    lender, *guests = group.script.NAMES
    page, _ = await group.device(lender)
    lookout = await Lookout(page, group.script).start()
    for guest in guests:
        phone = await players.client().enter(group.host.room)
        await phone.act("claim_seat", player=group.seats[guest])
        [claim] = (await group.host.sync())["room"]["claims"]
        await group.host.act("answer_claim", claim=claim["number"], consent=True)
    assert group.host["you"]["seats"] == [group.seats[lender]]
    await stays_covered(group, lookout)


@every_kind
async def test_b5_a_request_for_a_secret_lasts_only_while_its_owner_can_be_holding_the_device(players, kind):
    group = await Group(players, kind, shared=True).deal()
    name = group.script.NAMES[0]
    page, wire = await group.device(name)
    lookout = await Lookout(page, group.script).start()
    await group.script.ask(page, name)

    for silently in (False, True):
        wire.deaf = True
        if not silently:
            await wire.cut()
        await button(page, f"I’m {name}").click()
        await wire.cut()
        await expect(page.get_by_text("nothing was opened")).to_be_visible()
        wire.heard.clear()
        await reconnect(page, wire)
        await wire.until(lambda: "you" in wire.heard)
        assert wire.heard["you"]["looking"] is None
        await lookout.saw_nothing()

    await lookout.sees_it_when_asked(name)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await lookout.sees_it_go()
    await button(page, "Back to the table").click()
    await group.script.ask(page, name)
    await lookout.saw_nothing()


@every_kind
async def test_b5_a_big_screen_and_a_players_table_view_draw_no_secret(players, kind):
    group = await Group(players, kind, shared=False).deal()
    for route, client in (("screen", None), ("table", group.host), ("screen", group.host)):
        page = await players.open(client=client)
        lookout = await Lookout(page, group.script).start()
        await page.goto(f"{players.url}#/room/{group.host.room}/{route}")
        await expect(page.locator("main .status")).to_be_visible()
        await lookout.saw_nothing()


async def test_b5_the_board_in_words_gives_the_key_only_while_it_is_held(players):
    group = await Group(players, "field", shared=True).deal()
    page = await group.in_private("Ann")
    lookout = await Lookout(page, group.script).start()
    await button(page, "The board in words").click()
    await expect(page.get_by_role("dialog")).to_contain_text("6: bridge")
    await lookout.saw_nothing()
    await button(page.get_by_role("dialog"), "Close").click()
    await group.script.uncover(page)
    await button(page, "The board in words").press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("6: bridge. Key: Stop card.")


async def test_b5_a_remake_shows_new_cards_to_its_maker_and_nobody_else_their_own(players):
    clients = ann, bo, cy = await deal(players, "Ann", "Bo", "Cy")
    await write_over_sockets(clients)
    maker, solver = await players.page_of(ann), await players.page_of(bo)
    lookout = await Lookout(solver, Group(players, "clover", shared=False).script).start()
    await bo.act("propose_remake", reason="hint")
    await cy.act("ballot", yes=True)
    await expect(clue_inputs(maker)).to_have_count(4)
    await says(solver, "Ann")
    await expect(solver.locator(".clover-writing")).to_be_visible()
    await lookout.saw_nothing()


async def test_b5_a_writer_who_hides_unfinished_cards_can_pass_the_device_on_whoever_presents_first(players):
    group = await Group(players, "clover", shared=True).deal()
    first, second = map(group.name_of, group.game["awaited"])
    page = await group.in_private(first)
    await button(page, "Hide my cards").click()
    await expect(button(page, f"Next: {second}")).to_be_visible()


@pytest.mark.parametrize("failure", ["cut", "silent"])
async def test_b5_a_late_refusal_waits_behind_the_cover_for_its_writer(players, failure):
    group = await Group(players, "clover", shared=True).deal()
    page, wire = await group.device("Bo")
    await group.in_private("Bo")
    keyword = await page.locator(".clue-form .keyword").first.text_content()
    wire.deaf = True
    if failure == "cut":
        await wire.cut()
    for side, clue in enumerate((keyword, *CLUES[1:])):
        await clue_inputs(page).nth(side).fill(clue)
    await button(page, "Done").click()
    await button(page, "Hide my cards").click()
    await wire.cut()
    await reconnect(page, wire)
    toasts = page.locator(".toast")
    told_to_all = "What Bo sent was not accepted. Only Bo will be shown why."
    await expect(toasts).to_have_text([told_to_all])

    await button(page, "Next: Ann").click()
    await button(page, "Back to the table").click()
    await group.in_private("Bo")
    reason = toasts.filter(has_text=f"“{keyword}”")
    await expect(reason).to_be_visible()
    await button(page, "Hide my cards").click()
    assert await reason.count() == 0
