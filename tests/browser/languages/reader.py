"""A device in some language, whose controls are found by their keys in that language's catalogue."""

import re

from playwright.async_api import expect

from wordmeadow.text import catalogue_for
from wordmeadow.text.sentences import PLACEHOLDER, texts

_FENCE = "[\u2068\u2069]?"


class Reader:
    def __init__(self, page, code):
        self.page, self.text = page, catalogue_for(code)

    @classmethod
    async def open(cls, players, code, route="", **options):
        """Nothing but the browser's own language tells the page which to show."""
        page = await players.open(route, locale=catalogue_for(code).locale, **options)
        await expect(page.locator(".bar")).to_be_attached()
        return cls(page, code)

    def pattern(self, key, **details):
        """Any form of a sentence. A detail that is not given may be anything."""

        def of(text):
            parts = PLACEHOLDER.split(text)
            blanks = [
                f"{_FENCE}{_literal(details[name])}{_FENCE}" if name in details else ".+"
                for name in parts[1::3]
            ]
            return "".join(
                _literal(part) + blank for part, blank in zip(parts[::3], [*blanks, ""], strict=True)
            )

        return f"(?:{'|'.join(map(of, texts(self.text.sentences[key])))})"

    def button(self, key, **details):
        name = re.compile(f"^{self.pattern(key, **details)}$")
        return (
            self.front.get_by_role("button", name=name).or_(self.front.get_by_role("link", name=name)).first
        )

    @property
    def front(self):
        """The topmost dialog, or else the page."""
        return self.page.locator("#app, dialog[open]").last

    async def press(self, key, **details):
        await self.button(key, **details).click()

    async def says(self, key, **details):
        await expect(self.page.locator(".status")).to_contain_text(re.compile(self.pattern(key, **details)))

    async def shows(self, selector):
        await expect(self.page.locator(selector).first).to_be_visible()

    async def go(self, route):
        await self.page.evaluate("(route) => (location.hash = `#/${route}`)", route)

    async def from_menu(self, item):
        await self.press("menu.title")
        await self.press(f"menu.{item}")

    def word(self, within, word):
        return self.page.locator(f"{within} .word").filter(has_text=re.compile(f"^{_literal(word)}$"))

    async def give_clue(self, clue):
        await self.page.locator(".clue-input input").fill(clue)
        await self.page.get_by_role("radio", name="2", exact=True).check()
        await self.press("field.send_clue")

    async def reveal(self, word):
        await self.word("button.plot", word).click()
        await self.press("field.reveal", word=word)


def _literal(text):
    """As a pattern that JavaScript reads too, for text whose spaces a browser may have tidied."""
    return re.sub(r"\s+", r"\\s+", re.sub(r"[\\^$.*+?()[\]{}|/]", r"\\\g<0>", str(text)))
