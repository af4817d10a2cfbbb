# /// script
# dependencies = ["fonttools[woff]>=4.55"]
# ///
"""Cut the kits' fonts, with their licences, from npm packages: `uv run tools/kit_fonts.py [NAME…]`.

`fonts/fonts.toml` names each font's source and the characters that it keeps.
"""

import io
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from contextlib import suppress
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.merge import Merger
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FONTS = Path(__file__).parents[1] / "src" / "wordmeadow" / "kits" / "fonts"
# What a script needs in order to be read. Alternates and vertical forms would only add weight.
FEATURES = [
    *("ccmp", "kern", "mark", "mkmk", "init", "medi", "fina", "isol", "rlig", "curs", "rtlm"),
    *("nukt", "akhn", "rphf", "rkrf", "blwf", "half", "cjct", "pres", "abvs", "blws", "psts"),
    *("abvm", "blwm", "dist"),
]


@cache
def packed(package: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        return next(Path(folder).iterdir()).read_bytes()


def unpack(package: str, name: str) -> bytes:
    with tarfile.open(fileobj=io.BytesIO(packed(package))) as archive:
        if (file := archive.extractfile(f"package/{name}")) is None:
            raise FileNotFoundError(name)
        return file.read()


def in_rows(codec: str, first: int, last: int) -> set[int]:
    """The characters in some rows of a national standard's 94 × 94 table."""
    found = set()
    for row, cell in product(range(first, last + 1), range(1, 95)):
        with suppress(UnicodeDecodeError):
            found.add(ord(bytes((0xA0 + row, 0xA0 + cell)).decode(codec)))
    return found


def cut(source: bytes, wanted: dict[str, Any]) -> io.BytesIO:
    font, file = TTFont(io.BytesIO(source), recalcTimestamp=False), io.BytesIO()
    characters = set(subset.parse_unicodes(wanted["characters"]))
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=FEATURES, name_IDs=["*"]))
    cutter.populate(unicodes=characters | (in_rows(*wanted["rows"]) if "rows" in wanted else set()))
    cutter.subset(font)
    if "axes" in wanted:
        font = instantiateVariableFont(font, wanted["axes"])
    font.flavor = None
    font.save(file)
    return file


def merged(parts: list[io.BytesIO]) -> bytes:
    """A family that its package splits by alphabet, as one font again."""
    if len(parts) == 1:
        return parts[0].getvalue()
    font, file, first = Merger().merge(parts), io.BytesIO(), TTFont(parts[0])["head"]
    font["head"].created, font["head"].modified, font.recalcTimestamp = first.created, first.modified, False
    font.save(file)
    return file.getvalue()


def main() -> None:
    listed = tomllib.loads((FONTS / "fonts.toml").read_text(encoding="utf-8"))
    for name in sys.argv[1:] or listed:
        wanted = listed[name]
        package = wanted["package"]
        parts = [cut(unpack(package, file), wanted) for file in wanted["files"]]
        (FONTS / f"{name}.ttf").write_bytes(merged(parts))
        family = package.split("/")[1].split("@")[0]
        (FONTS / f"{family}-LICENSE").write_bytes(unpack(package, wanted.get("licence", "LICENSE_FONT")))


if __name__ == "__main__":
    main()
