"""The records sheet: a best total for each number of players and of decoys (C22), and a log of games."""

from wordmeadow.kits import prose
from wordmeadow.kits.faces import bold, display
from wordmeadow.kits.sheet import GREY, Box, Sheet, deferred
from wordmeadow.kits.stationery import Stationery
from wordmeadow.rules.clover.deal import DECOYS
from wordmeadow.rules.clover.scoresheet import PERFECT, PLAYERS
from wordmeadow.rules.clover.variants import big_table


def records_sheet(stationery: Stationery, makers: int | None = None, *, short_list: bool = False) -> Sheet:
    """For the usual tables, or for big ones with that many `makers` (C26). Each way to play has its own."""
    sheet, space = stationery.sheet("records")
    _records(sheet, stationery, space, makers, short_list)
    return sheet


@deferred
def _records(sheet: Sheet, stationery: Stationery, space: Box, makers: int | None, short_list: bool) -> None:
    sizes = [n for n in PLAYERS if (n in big_table.PLAYERS) == bool(makers) and n >= (makers or 0)]
    size = 14 if stationery.large else 11
    y = prose.paragraph(sheet, stationery.say("records_note"), space, size) + 3
    apart = [stationery.say("records_big", count=makers)] if makers else []
    for note in [*apart, stationery.say("records_short")] if short_list else apart:
        y = prose.paragraph(sheet, note, space._replace(y=y), size) + 3
    columns = [
        (stationery.say("log_players"), 0.8),
        *((stationery.say("decoys", count=n), 1) for n in DECOYS),
    ]
    best = Box(space.x, y, space.width, min(88, 22 * (len(sizes) + 1)))
    for players, (head, *cells) in zip(
        sizes, prose.ruled(sheet, best, columns, len(sizes), size), strict=True
    ):
        sheet.word(str(players), head, size + 4, bold())
        for cell in cells:
            most = stationery.say("out_of", most=PERFECT * (makers or players))
            sheet.text(
                most,
                cell.right - 2,
                cell.bottom - 3.5,
                stationery.small,
                align="right",
                shade=GREY,
                room=cell.width - 4,
            )

    sheet.text(stationery.say("log"), space.x, best.bottom + 10, size + 3, display())
    shares = {"date": 1.3, "players": 1, "decoys": 1, "points": 3, "remakes": 1.2, "total": 1}
    log = Box(space.x, best.bottom + 15, space.width, space.bottom - best.bottom - 15)
    columns = [(stationery.say(f"log_{column}"), share) for column, share in shares.items()]
    prose.ruled(sheet, log, columns, 7 if stationery.large else 11, size)
