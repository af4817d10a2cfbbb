"""The programs that the tests need from the operating system, and how to install them."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from run import SetupError, tell

# Each package manager's install command, and its names for our programs.
_MANAGERS = {
    "apt-get": (
        "install -y --no-install-recommends",
        {
            "Chromium": "chromium-headless-shell",
            "PostgreSQL": "postgresql",
            "WebKitGTK": "webkit2gtk-driver",
            "Firefox": "firefox-esr",
            "Qt 5 WebEngine": "python3-pyqt5.qtwebengine",
            "a Japanese font": "fonts-noto-cjk",
            "an Arabic font": "fonts-noto-core",
        },
    ),
    "dnf": ("install -y", {"PostgreSQL": "postgresql-server"}),
    "zypper": ("install -y", {"PostgreSQL": "postgresql-server"}),
    "pacman": ("-S --needed --noconfirm", {"PostgreSQL": "postgresql"}),
    "apk": ("add", {"PostgreSQL": "postgresql"}),
    "brew": ("install", {"PostgreSQL": "postgresql@17"}),
}
_POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "usr/libexec/postgresql*",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Program Files/PostgreSQL/*/bin",
)


def _find(program: str, *folders: str) -> str | None:
    """On the PATH, or else in one of `folders`."""
    return shutil.which(program, path=os.pathsep.join([*os.get_exec_path(), *folders]))


def postgres_programs() -> Path | None:
    """The folder of initdb and pg_ctl, which most systems keep off the PATH."""
    root = Path(Path.cwd().anchor)
    folders = [str(folder) for pattern in _POSTGRES_FOLDERS for folder in sorted(root.glob(pattern))[::-1]]
    initdb = _find("initdb", *folders)
    return Path(initdb).resolve().parent if initdb else None


def nginx() -> str | None:
    return _find("nginx", "/usr/sbin")


def pgbouncer() -> str | None:
    return _find("pgbouncer", "/usr/sbin")


def chromium() -> str | None:
    """The system's Chromium, or None for Playwright's. The headless shell is much the lightest."""
    return next(
        filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "chromium-browser"))), None
    )


def firefox() -> str | None:
    return shutil.which("firefox-esr") or shutil.which("firefox")


def webkit() -> str | None:
    """WebKitGTK's own small browser, if its WebDriver is there too."""
    found = sorted(
        each for lib in ("lib*", "lib/*-linux-*") for each in Path("/usr").glob(f"{lib}/webkit*/MiniBrowser")
    )
    return str(found[0]) if found and shutil.which("WebKitWebDriver") else None


def qt_python() -> str | None:
    """The system's Python, if it has Qt 5's web engine, which is Chromium 87."""
    found = any(Path("/usr").glob("lib*/python3*/*-packages/PyQt5/QtWebEngineWidgets.*so"))
    return "/usr/bin/python3" if found else None


def install_servers() -> None:
    _install_missing({"PostgreSQL": postgres_programs, "PgBouncer": pgbouncer, "nginx": nginx})


def install_fonts() -> None:
    """The page takes Japanese and Arabic letters from the device, and the tests measure them."""
    if sys.platform != "linux":  # macOS and Windows come with both.
        return
    finders = {"a Japanese font": "Noto Sans CJK JP", "an Arabic font": "Noto Sans Arabic"}
    families = subprocess.getoutput("fc-list : family")
    missing = [name for name, family in finders.items() if family not in families]
    if missing and shutil.which("apt-get"):
        _install(missing)
    elif missing:
        tell("The tests of Japanese and Arabic screens may fail without Noto Sans CJK and Noto Sans Arabic.")


def install_other_engines() -> None:
    """What tests/engines needs. Without it those tests fail, but the rest can still run."""
    finders = {"WebKitGTK": webkit, "Firefox": firefox, "Qt 5 WebEngine": qt_python}
    if not shutil.which("apt-get") and not all(find() for find in finders.values()):
        tell(f"tests/engines will fail without {', '.join(finders)} and Xvfb, as Debian packages them.")
        return
    try:
        _install_missing({**finders, "Xvfb": lambda: shutil.which("Xvfb")})
    except SetupError as error:
        tell(str(error))


def install_chromium() -> None:
    if chromium() and shutil.which("apt-get") and not shutil.which("chromium-headless-shell"):
        # The full browser will do, if this cannot be had.
        with suppress(SetupError):
            _install(["Chromium"])
    if chromium() or _has_playwrights_chromium():
        return
    advice = "Install Chromium, put it on the PATH, and try again."
    if sys.platform == "linux" and not shutil.which("snap"):  # A snap cannot read the tests' files.
        try:
            _install(["Chromium"])
        except SetupError as error:
            advice = str(error)
    if not chromium():
        tell("Downloading Playwright's Chromium.")
        if subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"], stdout=sys.stderr):
            raise SetupError(advice)


def _has_playwrights_chromium() -> bool:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return Path(playwright.chromium.executable_path).exists()


def _install_missing(finders: dict[str, Callable[[], object]]) -> None:
    if missing := [name for name, find in finders.items() if not find()]:
        _install(missing)


def _install(programs: list[str]) -> None:
    needed = f"The tests need {' and '.join(programs)}."
    manager = next(filter(shutil.which, _MANAGERS), None)
    if sys.platform == "win32" or manager is None:
        raise SetupError(f"{needed} Install and put on the PATH what is missing, then try again.")
    install, names = _MANAGERS[manager]
    commands = [[manager, *install.split(), *(names.get(name, name.lower()) for name in programs)]]
    if manager == "apt-get":
        commands.insert(0, [manager, "update"])
    if manager != "brew" and os.geteuid() != 0:
        by_hand = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
        raise SetupError(f"{needed} Run this, then try again:\n    {by_hand}")
    tell(f"Installing {' and '.join(programs)}.")
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    # One unreachable source fails an update, yet the install may work: only the last command decides.
    statuses = [subprocess.call(command, stdout=sys.stderr, env=unattended) for command in commands]
    if statuses[-1]:
        raise SetupError(f"{needed} This command failed:\n    {shlex.join(commands[-1])}")
