"""Kits where uharfbuzz cannot be installed, as on Windows on ARM."""

import re
import subprocess
import sys
from importlib.resources import files

import pytest

from tests.kits.printing import pieces
from tests.kits.reading import pages_of
from wordmeadow.kits.harfbuzz import ShapingFont
from wordmeadow.kits.truetype import PlainFont

WITHOUT = "import sys; sys.modules['uharfbuzz'] = None; from wordmeadow.cli import main; main()"


def kit(file, words):
    options = ["kit", "field", "--out", file, "--words", "-", "--boards", "1", "--language", "en", "--top-up"]
    return subprocess.run(
        [sys.executable, "-c", WITHOUT, *options], input=words.encode(), capture_output=True
    )


def test_a_kit_that_needs_no_shaping_prints_and_one_that_does_says_why_not(tmp_path):
    file = tmp_path / "kit.pdf"
    joined = kit(file, "قمر\nmoon")
    assert (joined.returncode, file.exists()) == (1, False)
    assert all(part in joined.stderr.decode() for part in ("“قمر”", "uharfbuzz"))
    assert b"Traceback" not in joined.stderr
    assert kit(file, "żółw\nろうそく\nCO₂").returncode == 0
    cards = pieces(pages_of(file.read_bytes()), "Word cards")
    assert {lines[1].text for _, lines in cards} > {"żółw", "ろうそく", "CO₂"}


def points(outline):
    """HarfBuzz draws a glyph from its left side bearing, which a font may have rounded."""
    numbers = [*map(float, re.findall(r"-?[\d.]+", outline))]
    left = min(numbers[::2], default=0)
    return {(round(x - left, 1), round(y, 1)) for x, y in zip(numbers[::2], numbers[1::2], strict=True)}


@pytest.mark.parametrize(
    ("name", "text"),
    [("nunito-bold", "Qżółwß (Ж) ½"), ("fraunces", "Węże¿"), ("zen-maru-gothic-bold", "ぽ橋")],
)
def test_glyphs_read_from_the_tables_are_those_of_harfbuzz(name, text):
    data = (files("wordmeadow.kits") / "fonts" / f"{name}.ttf").read_bytes()
    plain, shaping = PlainFont(data), ShapingFont(data)
    for letter in text:
        [glyph] = plain.shape(letter, leftwards=False)
        assert [glyph] == [*shaping.shape(letter, leftwards=False)]
        assert plain.reach(glyph[0]) == shaping.reach(glyph[0])
        assert points(plain.outline(glyph[0])) == points(shaping.outline(glyph[0])), letter
