"""run.py, on a copy that starts a stand-in for the product, so that nothing is downloaded."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from tools import system_packages

PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

PRODUCT = """
import sys
print(sys.argv[1:], flush=True)
print(sys.stdin.read())
sys.exit(7)
"""
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
BUILD_BACKEND = """
import os, zipfile
def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    name = "standin-1-py3-none-any.whl"
    with zipfile.ZipFile(os.path.join(wheel_directory, name), "w") as wheel:
        wheel.writestr("standin.pth", os.path.abspath("src"))
        wheel.writestr("standin-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: standin\\nVersion: 1")
        wheel.writestr("standin-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("standin-1.dist-info/RECORD", "")
    return name
"""


def test_it_sets_up_once_then_hands_over_arguments_input_signals_and_status(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    folder = tmp_path / "my games"
    for name, text in {
        "pyproject.toml": PYPROJECT,
        "backend.py": BUILD_BACKEND,
        "requirements/play.txt": "",
        "src/wordmeadow.py": PRODUCT,
    }.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [sys.executable, shutil.copy(run.__file__, folder), "serve", "two words"]

    together = [subprocess.Popen(command, **PIPES) for _ in range(2)]
    outputs, messages = zip(*(process.communicate("typed") for process in together), strict=True)
    assert outputs == ("['serve', 'two words']\ntyped\n",) * 2, messages
    assert [process.returncode for process in together] == [7, 7]
    assert "".join(messages).count("Installing") == 1

    with subprocess.Popen(command, **PIPES) as later:
        later.stdout.readline()
        later.terminate()
        assert (later.wait(), later.stderr.read()) == (-signal.SIGTERM, "")


@pytest.mark.parametrize(
    ("pin", "online", "cause"),
    [
        ("compiled==1", True, r"no ready-made package \(wheel\) of compiled==1 for Python 3.* a compiler"),
        ("compiled==2", True, "index does not offer compiled==2 for this Python"),
        ("compiled==1", False, "Check the network"),
    ],
)
def test_a_failed_install_names_its_true_cause(tmp_path, monkeypatch, capsys, pin, online, cause):
    (tmp_path / "compiled").mkdir()
    (tmp_path / "compiled/index.html").write_text('<a href="compiled-1.zip">compiled-1.zip</a>')
    with zipfile.ZipFile(tmp_path / "compiled/compiled-1.zip", "w") as source:
        source.writestr("compiled-1/pyproject.toml", PYPROJECT)
        source.writestr("compiled-1/backend.py", "raise SystemExit('cc: not found')")
    (tmp_path / "pins").write_text(pin)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_RETRIES", "1")
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        index = tmp_path.as_uri() if online else f"http://127.0.0.1:{deaf.getsockname()[1]}/"
        monkeypatch.setenv("PIP_INDEX_URL", index)
        with pytest.raises(run.SetupError, match=cause):
            run.install_pins(tmp_path / "pins")
    assert ("cc: not found" in capsys.readouterr().err) == ("compiler" in cause)


def test_a_stamp_holds_only_while_its_inputs_stay_the_same(tmp_path):
    pins = tmp_path / "pins"
    pins.write_text("one")
    run.Stamp(tmp_path / "stamp", pins).write()
    assert run.Stamp(tmp_path / "stamp", pins).holds()
    pins.write_text("two")
    assert not run.Stamp(tmp_path / "stamp", pins).holds()


def test_an_old_python_is_told_so(monkeypatch):
    monkeypatch.setattr(run, "OLDEST_PYTHON", (9, 0))
    with pytest.raises(run.SetupError, match=r"needs Python 3\.11 or later"):
        run.main([])


def test_a_python_without_ensurepip_is_given_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(run.SetupError, match=rf"apt-get install -y python3\.{sys.version_info.minor}-venv"):
        run.create_environment()


def test_a_user_without_rights_is_given_the_command(monkeypatch, tmp_path):
    (tmp_path / "apt-get").touch(mode=0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    for finder in ("postgres_programs", "pgbouncer", "nginx"):
        monkeypatch.setattr(system_packages, finder, lambda: None)
    with pytest.raises(run.SetupError, match=r"sudo apt-get install .* postgresql pgbouncer nginx$"):
        system_packages.install_servers()


def test_a_new_machine_is_given_the_other_engines_from_its_own_packages(monkeypatch, tmp_path):
    (tmp_path / "apt-get").write_text(f'#!/bin/sh\necho "$@" >> "{tmp_path}/asked"')
    (tmp_path / "apt-get").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(system_packages, "qt_python", lambda: None)
    system_packages.install_other_engines()
    asked = (tmp_path / "asked").read_text()
    assert asked.endswith(" webkit2gtk-driver firefox-esr python3-pyqt5.qtwebengine xvfb\n")


@pytest.mark.parametrize("purpose", ["play", "test"])
def test_the_pins_cover_the_project_and_name_no_index(purpose):
    settings = tomllib.loads((run.ROOT / "pyproject.toml").read_text())
    wanted = settings["project"]["dependencies"] + settings["project"]["optional-dependencies"]["postgres"]
    wanted += settings["dependency-groups"].get(purpose, [])
    text = Path(run.ROOT, "requirements", f"{purpose}.txt").read_text()
    pins = [line.split()[0].split("==") for line in text.splitlines() if not line.startswith("#")]
    assert "://" not in text
    for requirement in map(Requirement, wanted):
        versions = [version for name, version in pins if name == canonicalize_name(requirement.name)]
        assert versions, f"{requirement} is not pinned: run tools/pin"
        assert all(version in requirement.specifier for version in versions)
