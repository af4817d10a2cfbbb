"""What every command shares: its help, the version, and the encoding of its output."""

import os
import re
import subprocess
import sys

import pytest

from wordmeadow import __version__, cli
from wordmeadow.cli.games import GAMES

# What Windows does to output that goes to a file or a pipe.
REDIRECTED = """
import runpy, sys
for stream in (sys.stdout, sys.stderr):
    stream.reconfigure(encoding="cp1252")
runpy.run_module("wordmeadow")
"""


@pytest.fixture
def output_of(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["wordmeadow", *arguments])
        with pytest.raises(SystemExit, match="0"):
            cli.main()
        return capsys.readouterr().out

    return run


def test_the_version_is_shown_and_the_help_offers_it(output_of):
    assert output_of("--version") == f"wordmeadow {__version__}\n"
    assert "--version" in output_of("--help")


def test_no_help_gives_a_flag_a_python_type_or_cuts_anything_short(output_of):
    for command in ["", *cli.COMMANDS, *(f"kit {game}" for game in GAMES)]:
        shown = output_of(*command.split(), "--help")
        assert "--help" in shown
        assert not re.findall(r"<bool>|--\S+ +<(?:str|int|float|list|path).*|\w…|[a-z,]\.\.\.$", shown, re.M)


@pytest.mark.parametrize(
    ("chosen", "word"), [("", "łódź".encode()), ("cp1252", b"\\u0142\xf3d\\u017a")], ids=["utf-8", "chosen"]
)
def test_redirected_output_holds_any_word(chosen, word):
    def run(*arguments):
        command = [sys.executable, "-c", REDIRECTED, *arguments]
        return subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": chosen})

    verdict, refusal = run("check", "łódź", "łódź"), run("words", "łódź.txt")
    assert (word in verdict.stdout, verdict.stderr) == (True, b"")
    assert word in refusal.stderr
