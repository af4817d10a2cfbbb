# /// script
# dependencies = ["fonttools[woff]>=4.55"]
# ///
"""Cut the page's display font from node_modules: `uv run tools/web_font.py`.

The page uses it in one weight, which is a third the size of the variable font.
"""

from pathlib import Path

from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

ROOT = Path(__file__).parents[1]
FILES = ROOT / "node_modules" / "@fontsource-variable" / "fraunces" / "files"
FONTS = ROOT / "src" / "wordmeadow" / "web" / "fonts"

if __name__ == "__main__":
    for suffix in ("", "-ext"):
        font = TTFont(FILES / f"fraunces-latin{suffix}-soft-normal.woff2", recalcTimestamp=False)
        instantiateVariableFont(font, {"wght": 650, "SOFT": 100}).save(FONTS / f"fraunces{suffix}.woff2")
