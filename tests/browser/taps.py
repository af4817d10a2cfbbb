"""Taps as a hand makes them: at a spot, whatever is there by then."""

import asyncio
import time

from playwright.async_api import expect

from tests.browser.playing import centre

_PRESS_SECONDS = 0.04


async def settled(page):
    await expect(page.locator("[data-settling]")).to_have_count(0)


async def taps(page, spot, *, count=2, gap=0.2, touch=True, began=None):
    """Taps through Chromium's real input path, `gap` seconds apart.

    Each event carries the time at which it was made, as on a phone, so a busy machine cannot stretch the gap.
    """
    chromium = await page.context.new_cdp_session(page)
    began = began or time.time()
    at = {"x": spot[0], "y": spot[1]}
    for tap in range(count):
        mouse = {**at, "button": "left", "clickCount": tap + 1}
        events = (
            ({"type": "touchStart", "touchPoints": [at]}, {"type": "touchEnd", "touchPoints": []})
            if touch
            else ({"type": "mousePressed", **mouse}, {"type": "mouseReleased", **mouse})
        )
        for event, after in zip(events, (0, _PRESS_SECONDS), strict=True):
            due = began + tap * gap + after
            await asyncio.sleep(due - time.time())
            await chromium.send(
                f"Input.dispatch{'Touch' if touch else 'Mouse'}Event", event | {"timestamp": due}
            )
    await chromium.detach()


async def spot_of(control):
    """Where to tap a control, once it is ready."""
    await control.click(trial=True)
    await settled(control.page)
    return await centre(control)


async def tap_quickly(control, **options):
    await taps(control.page, await spot_of(control), **options)
