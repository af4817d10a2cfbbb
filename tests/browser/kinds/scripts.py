"""How to play each kind of game in a browser, for the tests that every kind must pass.

A kind has a module here, named after its folder in the page's games/, with:

- `NAMES` and `SETTINGS`, for a room in which the first of the names hosts and holds a secret;
- `SECRET_IS_DRAWN`, an expression that is true on a page that shows a secret in any form;
- `ask(page, name)`, which leads from the table on a shared device to that player's cover;
- `uncover(page)`, which does whatever else it takes to see the secret after the cover;
- `play(group)`, which plays a whole game, with every step inside `group.offline`.
"""

from importlib import import_module
from pathlib import Path

import wordmeadow

_GAMES = Path(wordmeadow.__file__).parent / "web/js/games"
KINDS = sorted(kind.parent.name for kind in _GAMES.glob("**/kind.js"))


def script_of(kind):
    return import_module(f"tests.browser.kinds.{kind}")
