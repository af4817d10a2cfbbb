"""Decisions of docs/architecture.md that import-linter cannot check."""

import ast
import re
from pathlib import Path

import msgspec

import wordmeadow
from wordmeadow.rooms import saved
from wordmeadow.rooms.history.entries import ChatLine
from wordmeadow.rooms.views.history import WireFinishedGame
from wordmeadow.server.protocol import WireFrame

SOURCE = Path(wordmeadow.__file__).parent
GAMES = {path.parent.name for path in SOURCE.glob("rules/*/__init__.py")}

LISTS = {
    "cli/games.py",
    "kits/games.py",
    "rooms/tables/kinds.py",
    "server/computers/kinds.py",
    "server/daily/kinds.py",
    "server/http/companion/games.py",
    "server/http/routes/games.py",
    "words/judge/__init__.py",
}


def names_in(path):
    """The words of a file's identifiers and imports, and its strings that are one word."""
    tree = ast.parse(path.read_bytes())
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.ImportFrom) and (node.module or "").startswith("wordmeadow"):
            for name in (node.module, *(alias.name for alias in node.names)):
                yield from re.findall(r"[a-z]+", re.sub(r"(?=[A-Z])", "_", name).lower())
        elif isinstance(node, ast.Attribute):
            yield node.attr


def test_a_game_is_named_only_in_its_own_folders_in_one_list_for_each_layer_and_for_released_formats():
    naming = set()
    for path in SOURCE.rglob("*.py"):
        own = {*GAMES, "released"} & {*path.relative_to(SOURCE).with_suffix("").parts}
        if not own and GAMES & set(names_in(path)):
            naming.add(path.relative_to(SOURCE).as_posix())
    assert naming == LISTS


def classes_in(*roots):
    def walk(node):
        if isinstance(node, msgspec.inspect.StructType | msgspec.inspect.DataclassType):
            yield node.cls
        for child in msgspec.structs.astuple(node) if isinstance(node, msgspec.Struct) else ():
            for each in child if isinstance(child, tuple) else (child,):
                yield from walk(each)

    return {found for root in roots for found in walk(msgspec.inspect.type_info(root))}


def test_no_type_is_both_saved_and_sent():
    stored, sent = classes_in(*saved.SHAPES.values(), ChatLine), classes_in(WireFrame, WireFinishedGame)
    assert {"Puzzle", "Person", "PastRow"} <= {each.__name__ for each in stored}
    assert {"PuzzleView", "SeatView", "RecordRow"} <= {each.__name__ for each in sent}
    assert stored & sent == set()
