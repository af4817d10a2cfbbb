"""What the tests of both games look at and do."""

from playwright.async_api import expect

from tests.browser.players import button


async def says(page, text):
    """The status sentence comes to contain `text`."""
    await expect(page.locator(".status")).to_contain_text(text)


async def announces(page, text):
    await expect(page.locator("#announcements")).to_contain_text(text)


async def use_words(host, words, language="en"):
    upload = await host.call("POST", f"api/rooms/{host.room}/words?name=own.txt", content="\n".join(words))
    await host.act("use_words", list=upload["list"], language=language)


async def confirm(page, opener, answer):
    await button(page, opener).click()
    await button(page.get_by_role("dialog"), answer).click()


async def tab_to(page, control):
    """Reach a control with the Tab key alone."""
    await expect(control).to_be_visible()
    for _ in range(80):
        if await control.evaluate("(element) => element === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError(f"The Tab key never reaches {control}")


async def press(page, control, key="Enter"):
    await tab_to(page, control)
    await page.keyboard.press(key)


async def centre(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def touch(page, points, *, seconds):
    """One finger, through Chromium's real input path. Its events carry their own times."""
    chromium = await page.context.new_cdp_session(page)
    began = await page.evaluate("Date.now() / 1000")
    kinds = ["touchStart", *["touchMove"] * (len(points) - 1), "touchEnd"]
    for step, (kind, point) in enumerate(zip(kinds, [*points, None], strict=True)):
        fingers = [{"x": point[0], "y": point[1]}] if point else []
        at = began + seconds * step / len(points)
        await chromium.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, "timestamp": at}
        )
    await chromium.detach()
