# /// script
# dependencies = ["fonttools[woff]>=4.55"]
# ///
"""Cut the kits' fonts, with their licences, from npm packages: `uv run tools/kit_fonts.py`."""

import io
import subprocess
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

FONTS = Path(__file__).parents[1] / "src" / "wordmeadow" / "kits" / "fonts"
NUNITO, NOTO, FRAUNCES = (
    "@expo-google-fonts/nunito@0.4.2",
    "@expo-google-fonts/noto-sans@0.4.2",
    "@fontsource-variable/fraunces@5.3.2",
)
WESTERN = "20-7E,A0-FF,2010-2027"
LATIN_AND_CYRILLIC = f"{WESTERN},100-36F,400-52F,1E00-1EFF,20A0-20BF,2116,2122"
GREEK = "370-3FF,1F00-1FFF"


def unpack(package: str, *names: str) -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            archive.extractall(folder, filter="data")
        return [(Path(folder) / "package" / name).read_bytes() for name in names]


def cut(source: bytes, name: str, characters: str, **axes: float) -> None:
    font = TTFont(io.BytesIO(source), recalcTimestamp=False)
    features = ["ccmp", "kern", "mark", "mkmk"]
    cutter = subset.Subsetter(subset.Options(hinting=False, layout_features=features, name_IDs=["*"]))
    cutter.populate(unicodes=subset.parse_unicodes(characters))
    cutter.subset(font)
    if axes:
        font = instantiateVariableFont(font, axes)
    font.flavor = None
    font.save(FONTS / f"{name}.ttf")


def main() -> None:
    medium, bold, licence = unpack(
        NUNITO, "500Medium/Nunito_500Medium.ttf", "700Bold/Nunito_700Bold.ttf", "LICENSE_FONT"
    )
    cut(medium, "nunito-medium", WESTERN)
    cut(bold, "nunito-bold", LATIN_AND_CYRILLIC)
    (FONTS / "nunito-LICENSE").write_bytes(licence)

    greek, licence = unpack(NOTO, "600SemiBold/NotoSans_600SemiBold.ttf", "LICENSE_FONT")
    cut(greek, "noto-sans-greek", GREEK)
    (FONTS / "noto-sans-LICENSE").write_bytes(licence)

    display, licence = unpack(FRAUNCES, "files/fraunces-latin-soft-normal.woff2", "LICENSE")
    cut(display, "fraunces", WESTERN, wght=600, SOFT=100)
    (FONTS / "fraunces-LICENSE").write_bytes(licence)


if __name__ == "__main__":
    main()
