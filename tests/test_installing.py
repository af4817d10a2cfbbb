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

# It runs in the installed copy, and uses one thing of each sort that the package carries.
LIBRARY = """
import sys
from wordmeadow import clover, field

assert "wordmeadow.server" not in sys.modules
for language in "en de fr es pt pl ja ar".split():
    word, *others = field.deal(seed=1, language=language).view("guesser_A").words
    assert field.judge(word, [word, *others], language=language).verdict == "illegal", language
assert clover.judge("Hunde", ["Hund", "Mond"], language="de").verdict == "illegal"
game = field.deal(seed=1, language="de")
while not game.over:
    game = game.play(game.awaited[0], field.computer(game.view(game.awaited[0])))
try:
    from wordmeadow.envs import field as environment
    environment.env(clues=["citrus"]).reset(seed=1)
    print("research")
except ModuleNotFoundError as error:
    print(error)
"""


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, folder=ROOT)
    return next(folder.glob("*.whl"))


def git_with_research(_):
    # Older pips take a name before a URL only if the URL has a host.
    return f"wordmeadow[research] @ git+{ROOT.as_uri().replace('file://', 'file://localhost')}"


@pytest.mark.parametrize(
    ("source", "envs"), [(wheel, "wordmeadow.envs needs"), (git_with_research, "research")]
)
def test_an_installed_copy_plays_in_every_language_and_prints_a_kit(tmp_path, monkeypatch, source, envs):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv.create(tmp_path / "empty")
    programs = tmp_path / "empty" / Path(sys.executable).parent.name
    python = programs / Path(sys.executable).name
    pins = ("--constraint", ROOT / "requirements/test.txt")
    install = (sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *pins)
    run(*install, source(tmp_path), folder=tmp_path)
    [package] = tmp_path.glob("empty/**/site-packages/wordmeadow")
    source_folder = ROOT / "src/wordmeadow"
    committed = run("git", "ls-tree", "-rz", "--name-only", "HEAD", folder=source_folder).split("\0")
    assert [name for name in committed if (source_folder / name).exists() > (package / name).exists()] == []
    assert run(python, "-c", LIBRARY, folder=tmp_path).startswith(envs)

    with Server(tmp_path / "data", python=python) as server:
        assert run(python, ROOT / "examples/client.py", server.url, folder=tmp_path).endswith(" won.\n")
        with httpx.Client(base_url=server.url, trust_env=False) as http:
            bundle = re.search(r"assets/\w+/js/main\.js", http.get("").text)[0]
            assert 'define("screens/room/screen.js"' in http.get(bundle).text
    # Arabic rules around Japanese words need the fonts of three scripts, and HarfBuzz.
    (tmp_path / "words.txt").write_text("lemon\nろうそく", "utf-8")
    options = "--out kit.pdf --words words.txt --language en --top-up --boards 1 --rules-language ar"
    run(programs / "wordmeadow", "kit", "field", *options.split(), folder=tmp_path)
    with pypdfium2.PdfDocument(tmp_path / "kit.pdf") as kit:
        text = "".join(page.get_textpage().get_text_range() for page in kit)
    assert all(re.search(letters, text) for letters in ("lemon", "ろうそく", r"[\u0621-\u064a]"))
