"""The linters that hold the front end to the oldest browsers find what they should, and no more."""

import json
import re
from pathlib import Path

from tests.support.node import ROOT, run_node
from wordmeadow.text import say

# Each line that ends in a comment must be reported, with those words. No other line may be.
SCRIPT = """
export const a = [1].findLast(Boolean); /* Array.findLast */
export const b = Object.groupBy([], String); /* Object.groupBy */
export const c = structuredClone({}); /* structuredClone */
export const d = AbortSignal.timeout(1); /* AbortSignal.timeout */
export const e = document.body.inert; /* HTMLElement.inert */
export const f = document.createElement("form").requestSubmit(); /* requestSubmit is missing from Safari */
export const g = new Intl.Segmenter(); /* Segmenter is missing from Firefox */
export const h = Response.json({}); /* Response.json */
export const i = /(?<=a)b/; /* Lookbehind */
export const j = await 1; /* Top-level await */
export class K { static {} } /* A static block */
export const l = [[1].at(-1), Object.hasOwn({}, "a"), "a".replaceAll("a", "b"), new Response().json()];
export const m = [{ findLast() {} }.findLast(), document.body.checkVisibility?.()];
"""
STYLESHEET = """
a { height: 100dvh; } /* dvh is missing from Chrome 87 and Firefox 98 */
a { --height: calc(100svh - 1rem); } /* svh */
a { width: var(--width, 5cqw); } /* cqw */
a:has(b) { color: red; } /* :has */
a:is(b) { color: red; } /* :is */
a:not(b, i) { color: red; } /* :not(a, b) */
a { rotate: 1deg; } /* rotate */
a { aspect-ratio: 1; } /* aspect-ratio */
a { overflow: clip; } /* overflow: clip */
a { align-items: end; } /* align-items: end */
a { color: color-mix(in srgb, red, blue); } /* color-mix() */
a { user-select: none; } /* user-select */
a { b { color: red; } } /* Nesting */
@container (min-width: 1px) { a { color: red; } } /* @container */
@media (width > 1px) { a { color: red; } } /* A range */
@supports (aspect-ratio: 1) { a { scale: 2; } } /* scale */
@supports not (aspect-ratio: 1) { a { aspect-ratio: 1; } } /* aspect-ratio */
a { height: 1vh; height: calc(1dvh + var(--gap)); } /* dvh */
a { height: 100vh; height: 100dvh; inset: 0; text-wrap: balance; }
a { -webkit-user-select: none; user-select: none; }
@supports (aspect-ratio: 1) { a { aspect-ratio: 1; } }
@supports selector(:has(*)) { a:has(b) { color: red; } }
@supports (container-type: size) { a { width: 1cqw; } }
"""
LINT = """
import { ESLint } from "eslint";
const found = {};
for (const [name, text] of Object.entries(%s)) {
  const [{ messages }] = await new ESLint().lintText(text, { filePath: `src/wordmeadow/web/${name}` });
  found[name] = messages.filter(({ ruleId, fatal }) => fatal || ruleId.startsWith("browsers/"));
}
console.log(JSON.stringify(found));
"""


def test_what_an_old_browser_lacks_is_reported():
    samples = {"js/sample.js": SCRIPT, "css/sample.css": STYLESHEET, "boot.js": "let a; /* Parsing error */"}
    found = json.loads(run_node("--input-type=module", given=LINT % json.dumps(samples)))
    for name, text in samples.items():
        for number, line in enumerate(text.splitlines(), 1):
            said = " ".join(each["message"] for each in found[name] if each["line"] == number)
            if wanted := re.search(r"/\* (.*) \*/", line):
                assert wanted[1] in said, line
            else:
                assert not said, line


def test_the_page_and_the_readme_state_the_versions_that_are_checked():
    oldest = re.search(r"OLDEST = (.*)", Path(ROOT, "tools/lint/browsers.js").read_text())[1]
    versions = set(re.findall(r"\d[\d.]*", oldest))
    assert set(re.findall(r"\d+(?:\.\d+)?", say("page.browsers"))) == versions
    assert all(version in Path(ROOT, "README.md").read_text("utf-8") for version in versions)
