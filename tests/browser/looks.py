"""Checks of whatever a page is showing: axe-core in both themes, and the layout at four widths."""

from functools import cache
from pathlib import Path

from playwright.async_api import expect

SIZES = ((320, 568), (390, 844), (768, 1024), (1920, 1080))
_HERE = Path(__file__).parent
_STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

_SETTLED = """async () => {
  await document.fonts.ready;
  // A turn, its board and the board's words each take a frame to follow a change of size.
  for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
}"""

_OUT_OF_REACH = """(elements) => {
  // A control that has only just appeared lets taps through, which is not what is being asked.
  const solid = new CSSStyleSheet();
  solid.replaceSync("[data-settling], [data-settling] * { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  const hidden = elements.filter((element) => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    const inside = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    const hits = [top + 3, top + height / 2, bottom - 3]
      .map((y) => document.elementFromPoint(left + width / 2, y));
    return !inside || !hits.every((hit) => element.contains(hit) || hit?.contains(element));
  });
  document.adoptedStyleSheets = [];
  return hidden.map((element) => `${element.className} ${element.textContent}`);
}"""

_VIOLATIONS = """async (runOnly) => {
  // axe gives no verdict on text over a gradient, and blames a sticky bar for whatever is scrolled under it.
  const plain = new CSSStyleSheet();
  plain.replaceSync("body { background: var(--sky) } .lobby-start, .dialog-actions { position: static }");
  document.adoptedStyleSheets = [plain];
  const { violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
  document.adoptedStyleSheets = [];
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target}: ${n.failureSummary}`));
}"""


@cache
def _script(path):
    return path.read_text(encoding="utf-8")


async def settle(page):
    await page.evaluate(_SETTLED)


async def assert_accessible(page):
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(_script(_HERE.parents[1] / "node_modules/axe-core/axe.min.js"))
    # Only colours differ between the themes.
    for theme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", _STANDARDS)):
        await page.emulate_media(color_scheme=theme)
        await settle(page)
        violations = await page.evaluate(_VIOLATIONS, rules)
        assert not violations, f"In the {theme} theme:\n" + "\n".join(violations)


async def assert_fits(page, sizes=SIZES):
    """No text or control leaves the window or its box, is cut off, or lies over another."""
    original = page.viewport_size
    for width, height in sizes:
        await page.set_viewport_size({"width": width, "height": height})
        await settle(page)
        faults = await page.evaluate(f"() => {{ {_script(_HERE / 'layout.js')}; return layoutFaults(); }}")
        assert not faults, f"At {width}×{height}:\n" + "\n".join(faults)
    await page.set_viewport_size(original)


async def assert_in_sight(locator, size):
    """All of it shows in a window of this size, with no scrolling."""
    page = locator.page
    original = page.viewport_size
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    await page.evaluate("scrollTo(0, 0)")
    await expect(locator).to_be_in_viewport(ratio=0.99)
    await page.set_viewport_size(original)


async def assert_in_reach(page, *locators):
    """All of each shows with the page at its top, and nothing lies over any of them."""
    for locator in locators:
        await expect(locator.first).to_be_visible()
    await page.evaluate("scrollTo(0, 0)")
    await settle(page)
    hidden = [name for locator in locators for name in await locator.evaluate_all(_OUT_OF_REACH)]
    assert not hidden, f"At {page.viewport_size}: {hidden}"


async def assert_looks_right(page):
    await assert_accessible(page)
    await assert_fits(page)
