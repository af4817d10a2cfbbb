"""What a rush, a greedy visitor or a broken worker costs everyone else. Each row gets a fresh server.

python -m benchmarks.fairness [ROW ...] [--scale FACTOR]
"""

import argparse
import asyncio
import json
import os

from benchmarks.fairness import rows
from benchmarks.fairness.site import Site
from benchmarks.load.meadow import data_folder
from tests.support.server import Server

_LONGEST_ROW = 120


async def _measure(row: rows.Row, server: Server, scale: float) -> dict[str, object]:
    site = Site(server, scale)
    try:
        async with asyncio.timeout(_LONGEST_ROW):
            return await row(site)
    except TimeoutError:
        return {"failed": "The server did not answer in time."}
    finally:
        await site.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {', '.join(rows.ROWS)}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of devices and rooms")
    asked = parser.parse_args()
    if unknown := set(asked.rows) - set(rows.ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    for name in asked.rows or rows.ROWS:
        # With the limits as they come, and computers that do not pause.
        with data_folder() as data, Server(data, "--rate-scale", 1, "--trust-proxy", "127.0.0.1") as server:
            figures = asyncio.run(_measure(rows.ROWS[name], server, asked.scale))
        rounded = {key: round(each, 3) if isinstance(each, float) else each for key, each in figures.items()}
        print(json.dumps({"row": name, **rounded, "load": round(os.getloadavg()[0], 1)}), flush=True)


if __name__ == "__main__":
    main()
