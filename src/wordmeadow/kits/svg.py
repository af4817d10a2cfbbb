"""A sheet as a picture, for the preview. Its letters are outlines, since a picture can load no font."""

from wordmeadow.kits.sheet import Frame, Sheet, Stroke, Text
from wordmeadow.kits.typeface import Typeface

_EM = 100


def as_svg(sheet: Sheet) -> str:
    names: dict[tuple[Typeface, int], str] = {}
    marks = [_stroke(mark) if isinstance(mark, Stroke) else _text(mark, names) for mark in sheet.marks]
    outlines = (
        f'<path id="{name}" transform="scale({_EM / face.units:g})" d="{face.outline(number)}"/>'
        for (face, number), name in names.items()
    )
    size = f'width="{sheet.width:g}mm" height="{sheet.height:g}mm"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {sheet.width:g} {sheet.height:g}"'
        f' stroke-linecap="round" stroke-linejoin="round"><defs>{"".join(outlines)}</defs>'
        f'<rect width="100%" height="100%" fill="#fff"/>{"".join(marks)}</svg>'
    )


def _stroke(stroke: Stroke) -> str:
    ink = _ink(stroke.shade)
    fill = ink if stroke.filled else "none"
    return (
        f'<path transform="{_placed(stroke.frame)}" d="{stroke.path}" fill="{fill}"'
        f' stroke="{ink}" stroke-width="{stroke.weight:.3g}"'
        f' stroke-dasharray="{" ".join(map(str, stroke.dashes)) or "none"}"/>'
    )


def _text(text: Text, names: dict[tuple[Typeface, int], str]) -> str:
    uses = []
    for face, number, x, y in text.line.glyphs:
        name = names.setdefault((face, number), f"g{len(names)}")
        raised = f' y="{y * _EM:.0f}"' if y else ""
        uses.append(f'<use href="#{name}" x="{x * _EM:.0f}"{raised}/>')
    upright = f"scale({1 / _EM} {-1 / _EM})"
    return f'<g transform="{_placed(text.frame)} {upright}" fill="{_ink(text.shade)}">{"".join(uses)}</g>'


def _placed(frame: Frame) -> str:
    return f"translate({frame.x:.2f} {frame.y:.2f}) rotate({frame.turn:g}) scale({frame.scale:.4g})"


def _ink(shade: float) -> str:
    return "#" + f"{round(shade * 255):02x}" * 3
