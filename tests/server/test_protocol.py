import json
import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import wordmeadow
from tools.protocol_schema import published_schema
from wordmeadow.rooms.apply import ACTIONS
from wordmeadow.server.protocol import ClientMessage, WireFrame
from wordmeadow.text import catalogue

ROOT = Path(__file__).parents[2]


def test_the_published_schema_is_current():
    published = json.loads((ROOT / "docs/protocol.schema.json").read_bytes())
    assert published == published_schema(), "Run python -m tools.protocol_schema"


def test_the_manual_names_every_message_part_and_action():
    manual = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    tags = {kind.__struct_config__.tag for kind in (*ACTIONS, *get_args(ClientMessage))}
    assert {name for name in (*tags, *WireFrame.__struct_fields__) if f"`{name}`" not in manual} == set()


def test_the_example_client_plays_a_game(server):
    command = [sys.executable, ROOT / "examples/client.py", server.url]
    played = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120)
    assert re.search(r"I guess \w+\.\n(.*\n)*Team [AB] won\.\n$", played.stdout)


def test_every_refusal_in_the_source_has_a_sentence_and_every_sentence_a_use():
    source = "".join(
        path.read_text(encoding="utf-8") for path in Path(wordmeadow.__file__).parent.rglob("*.py")
    )
    raised = set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    raised |= set(re.findall(r'require\((?:(?!\n\s*\w+[ (.]).)*?, "(\w+)"(?:, \w+=.*)?\)\n', source))
    worded = {key.removeprefix("refusal.") for key in catalogue() if key.startswith("refusal.")}
    assert len(raised) > 60
    assert raised - worded == set()
    unused = {name for name in worded if f'{name}"' not in source}
    assert {name for name in unused if not name.startswith(("empty_", "long_"))} == set()
