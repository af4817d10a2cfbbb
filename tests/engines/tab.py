"""A page in one of the other engines, used as a person uses it. Everything waits for what it needs."""

import json
import re
from pathlib import Path

from tests.engines.drivers import eventually

_PROBE = Path(__file__).with_name("page.js").read_text()


class Tab:
    """Elements are found by a selector, and a pattern that their label or text must match."""

    def __init__(self, driver):
        self.driver = driver

    async def open(self, url):
        await self.driver.go("about:blank")
        await self.driver.go(url)
        await self.driver.evaluate(f"(() => {{ {_PROBE}; return ''; }})()")

    async def ask(self, function, *arguments):
        call = f"probe.{function}(...{json.dumps(arguments)})"
        return json.loads(await self.driver.evaluate(f"JSON.stringify({call})"))

    async def until(self, function, *arguments):
        try:
            return await eventually(lambda: self.ask(function, *arguments))
        except TimeoutError:
            picture = self.driver.folder / "failure.png"
            picture.write_bytes(await self.driver.picture())
            errors = await self.ask("errors")
            raise AssertionError(f"No {function} for {arguments}. See {picture}. Errors: {errors}") from None

    async def sees(self, selector, pattern=""):
        """Returns the text of each."""
        return await self.until("texts", selector, pattern)

    async def says(self, text):
        await self.sees(".status", re.escape(text))

    async def click(self, selector, pattern="", index=0):
        await self.driver.click(*await self.until("spot", selector, pattern, index))

    async def press(self, label):
        """A button, by the start of its name."""
        await self.click("button", f"^{re.escape(label)}")

    async def fill(self, selector, text, index=0):
        await self.click(selector, index=index)
        await self.ask("selectAll")
        await self.driver.keys(text)

    async def shows_board(self, selector, *, share, pixels):
        """It is in the window, takes that `share` of its shorter side, and has whole words of that size."""

        async def faults():
            window, boxes = await self.ask("window"), await self.until("boxes", selector)
            words, box = await self.until("words", selector), boxes[0]
            found = [word for word in words if not word["fits"] or word["pixels"] < pixels]
            if min(box["width"], box["height"]) < share * min(window["width"], window["height"]):
                found.append(("small", box, window))
            if box["left"] < 0 or max(box["right"], window["scrolls"]) > window["width"] + 1:
                found.append(("too wide", box, window))
            if box["bottom"] > window["height"] + 1:
                found.append(("too tall", box, window))
            return found

        async def is_right():
            return not await faults()

        try:
            await eventually(is_right)
        except TimeoutError:
            raise AssertionError(await faults()) from None
