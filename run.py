#!/usr/bin/env python3
"""Start Wordmeadow from this folder, with nothing but Python.

    python3 run.py [ARGUMENTS]       set up a private environment in .run/, then run `wordmeadow ARGUMENTS`
    python3 run.py test              install what the tests need, then run every check
    python3 run.py test ARGUMENTS    the same set-up, then only `pytest ARGUMENTS`

An old Python must be able to read this file, so that it can be told that it is too old.
"""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

OLDEST_PYTHON = (3, 11)

ROOT = Path(__file__).resolve().parent
PRIVATE = ROOT / ".run"
ENVIRONMENT = PRIVATE / "venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# pip has one exit status for every failure, so only its words tell them apart.
NOT_FOUND = re.compile(r"No matching distribution found for ([^\s;]+)")
NO_NETWORK = re.compile(r"Retrying|Could not fetch URL|ConnectionPool|Connection(Error| ?broken)")


class SetupError(Exception):
    """The message says what is missing, and what to do about it."""


def main(arguments: "list[str]") -> None:
    if sys.version_info < OLDEST_PYTHON:
        raise SetupError(f"Wordmeadow needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        prepare("test")
        os.chdir(ROOT)
        become([str(PYTHON), "-m", "tools.testing", *arguments[1:]])
    prepare("play")
    become([str(PYTHON), "-P", "-m", "wordmeadow", *arguments])


def tell(message: str) -> None:
    """Standard output belongs to the product."""
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def prepare(purpose: str) -> None:
    """Bring the environment up to date with requirements/<purpose>.txt."""
    requirements = ROOT / "requirements" / f"{purpose}.txt"
    # An environment works only in the place where it was made, and with the Python that made it.
    made = Stamp(ENVIRONMENT / "made.stamp", str(ROOT), sys.base_prefix, sys.version)
    filled = Stamp(ENVIRONMENT / f"{purpose}.stamp", requirements, ROOT / "pyproject.toml")
    if made.holds() and filled.holds() and PYTHON.exists():
        return
    with one_at_a_time():
        if not (made.holds() and PYTHON.exists()):
            create_environment()
            made.write()
        if not filled.holds():
            tell(f"Installing the packages in requirements/{requirements.name}. This is needed only once.")
            install_pins(requirements)
            if complaint := pip_install("--no-deps", "--no-build-isolation", "--editable", str(ROOT)):
                raise pip_failure(complaint)
            filled.write()


class Stamp:
    """A file that records that a step was finished, and with which inputs."""

    def __init__(self, path: Path, *inputs: "str | Path") -> None:
        contents = [each.read_bytes() if isinstance(each, Path) else each for each in inputs]
        self._path = path
        self._digest = hashlib.sha256(repr(contents).encode()).hexdigest()

    def holds(self) -> bool:
        return self._path.is_file() and self._path.read_text() == self._digest

    def write(self) -> None:
        self._path.write_text(self._digest)


@contextmanager
def one_at_a_time() -> "Iterator[None]":
    """Wait for any other run.py that is setting up. The lock ends with its process, however that ends."""
    PRIVATE.mkdir(exist_ok=True)
    with (PRIVATE / "lock").open("a") as lock:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with suppress(OSError):  # Each try gives up after ten seconds.
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    break
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def create_environment() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        sudo = "sudo " if shutil.which("sudo") else ""
        raise SetupError(
            "This Python cannot make environments yet. On Debian or Ubuntu, run this and try again:\n"
            f"    {sudo}apt-get update && {sudo}apt-get install -y {package}"
        )
    tell("Making a private environment in .run/.")
    step([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)], "Could not make the environment.")


def install_pins(requirements: Path) -> None:
    """Wheels are tried first, so that a package which has none is named before any compiler is needed."""
    complaint = pip_install("--only-binary", ":all:", "--requirement", str(requirements))
    if not complaint:
        return
    lacking = NOT_FOUND.search(complaint)
    if not lacking or NO_NETWORK.search(complaint):
        raise pip_failure(complaint)
    python = f"Python {sys.version_info.major}.{sys.version_info.minor} on {sysconfig.get_platform()}"
    no_wheel = f"pip finds no ready-made package (wheel) of {lacking[1]} for {python}"
    tell(f"{no_wheel}. Trying to build it from source, which can take minutes.")
    if complaint := pip_install("--requirement", str(requirements)):
        raise pip_failure(
            complaint,
            f"{no_wheel}, and could not build from source. Use a Python and a system that are listed in "
            "docs/hosting.md, or install a compiler and whatever else pip asks for above.",
        )


def pip_install(*arguments: str) -> str:
    """Returns what pip said if it failed, and nothing if it worked."""
    options = ["--quiet", "--disable-pip-version-check", "--no-input"]
    done = subprocess.run(
        [str(PYTHON), "-P", "-m", "pip", "install", *options, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        errors="replace",
    )
    return f"{done.stdout}pip ended with status {done.returncode}." if done.returncode else ""


def pip_failure(complaint: str, cause: str = "pip failed, for the reason above.") -> SetupError:
    """Show pip's own words, and name the cause under them."""
    print(complaint, file=sys.stderr)
    if NO_NETWORK.search(complaint):
        return SetupError("pip could not reach its package index. Check the network, then try again.")
    if absent := NOT_FOUND.search(complaint):
        return SetupError(
            f"pip's package index does not offer {absent[1]} for this Python and system. Use a Python and a "
            "system that are listed in docs/hosting.md, and check the index in `pip config list`."
        )
    return SetupError(cause)


def step(command: "list[str]", complaint: str) -> None:
    """Run one step of the set-up, clear of the product's input and output."""
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        raise SetupError(complaint)


def become(command: "list[str]") -> NoReturn:
    """Hand this process over to `command`, with its input, signals and exit status."""
    if sys.platform == "win32":  # Windows cannot replace a process. Ctrl+C reaches the child by itself.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


@contextmanager
def plain_failures() -> "Iterator[None]":
    """End with a message rather than a traceback."""
    try:
        yield
    except (SetupError, OSError) as error:
        tell(str(error))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    with plain_failures():
        main(sys.argv[1:])
