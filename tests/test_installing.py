"""The package, installed into an empty environment outside the checkout, has all that it needs."""

import re
import subprocess
import sys
import venv
from pathlib import Path

import httpx
import pypdfium2
import pytest

from tests.support.server import Server

ROOT = Path(__file__).parents[1]


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, folder=ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("source", [wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_copy_plays_a_game_with_computers_and_prints_a_kit(tmp_path, source):
    venv.create(tmp_path / "empty")
    programs = tmp_path / "empty" / Path(sys.executable).parent.name
    python = programs / Path(sys.executable).name
    pins = ("--constraint", ROOT / "requirements/play.txt")
    install = (sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *pins)
    run(*install, source(tmp_path), folder=tmp_path)
    assert str(tmp_path) in run(
        python, "-c", "import wordmeadow; print(wordmeadow.__file__)", folder=tmp_path
    )

    with Server(tmp_path / "data", python=python) as server:
        assert run(python, ROOT / "examples/client.py", server.url, folder=tmp_path).endswith(" won.\n")
        with httpx.Client(base_url=server.url, trust_env=False) as http:
            bundle = re.search(r"assets/\w+/js/main\.js", http.get("").text)[0]
            assert 'define("screens/room/screen.js"' in http.get(bundle).text
    run(programs / "wordmeadow", "kit", "field", "--out", "kit.pdf", folder=tmp_path)
    with pypdfium2.PdfDocument(tmp_path / "kit.pdf") as kit:
        assert any("lemon" in page.get_textpage().get_text_range() for page in kit)
