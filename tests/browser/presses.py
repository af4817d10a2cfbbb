"""Playwright's presses, made again if the tap guard turns them away, as a person's would be.

Playwright waits for a control that is settling. But it scrolls and presses within one frame, so it cannot see
that the scroll has brought a control under its last tap.
The guard's own tests use taps.py, which never repeats.
"""

from contextlib import suppress

from playwright.async_api import Error, expect

ACTIONS = ("click", "tap", "check", "uncheck")
_TRIES = 3

# The guard stops a click at the window, so a press has counted if a click of it comes as far as the document.
WATCH = """{
  let clicked, counted;
  addEventListener("pointerdown", () => (clicked = counted = false), true);
  addEventListener("click", () => (clicked = true), true);
  document.addEventListener("click", () => (counted = true), true);
  window.turnedAway = () => clicked && !counted;
}"""


def until_it_counts(action):
    async def press(locator, **options):
        for _ in range(_TRIES):
            try:
                await action(locator, **options)
            except Error as error:
                # A switch that has not moved.
                if "did not change its state" not in error.message:
                    raise
                if not await _turned_away(locator.page):
                    # One that shows the server's state moves with the answer, if a frame has come in between.
                    await expect(locator).to_be_checked(checked=action.__name__ == "check")
                    return
            else:
                if options.get("trial") or not await _turned_away(locator.page):
                    return
        raise AssertionError(f"The tap guard keeps turning away {locator}")

    return press


async def _turned_away(page):
    # A page that has gone has taken the press.
    with suppress(Error):
        return await page.evaluate("window.turnedAway?.()")
    return False
