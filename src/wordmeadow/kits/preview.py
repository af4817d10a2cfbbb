"""One page of a kit as a picture, with the contents from which any other can be asked for."""

from typing import NamedTuple

from msgspec.structs import replace

from wordmeadow.kits.options import PrintOptions
from wordmeadow.kits.order import Order
from wordmeadow.kits.sheet import Sheet
from wordmeadow.kits.svg import as_svg


class _Laid(NamedTuple):
    options: PrintOptions
    order: Order
    sheets: list[Sheet]


# The last kit stays laid out, since whoever looks at one page turns to the next.
_last: list[_Laid] = []


def preview(options: PrintOptions, order: Order, page: int | None) -> dict[str, object]:
    """`page` counts from 0. Without one, the first with cards of the order's own words is drawn."""
    options = replace(options, seed=order.seed)
    if not _last or (_last[0].options, _last[0].order) != (options, order):
        _last[:] = [_Laid(options, order, options.document(order).sheets)]
    sheets = _last[0].sheets
    if page is None or page >= len(sheets):
        own = set(order.words)
        page = next((at for at, sheet in enumerate(sheets) if sheet.card_words & own), 0)
    contents = [{"kind": sheet.kind, "title": sheet.title, "labels": sheet.labels} for sheet in sheets]
    return {
        "seed": order.seed,
        "sheets": contents,
        "page": page,
        "svg": as_svg(sheets[page]),
        "unused": order.unused(sheets),
        "notices": order.notices(),
    }
