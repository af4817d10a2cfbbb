"""A program written against the first release plays on. Never edit its copy in the fixtures."""

import hashlib
import re
import subprocess
import sys
from pathlib import Path

CLIENT = Path(__file__).parents[1] / "fixtures" / "clients" / "first_release.py"
RELEASED = "ff093e9b92616ddd83ab6331474dfdbdc6166dfd6af503f9e62825eba9802cd0"


def test_the_first_releases_example_client_plays_a_game(server):
    assert hashlib.sha256(CLIENT.read_bytes()).hexdigest() == RELEASED
    played = subprocess.run([sys.executable, CLIENT, server.url], capture_output=True, text=True, timeout=120)
    assert re.search(r"I guess \w+\.\n(.*\n)*Team [AB] won\.\n$", played.stdout), played.stderr
