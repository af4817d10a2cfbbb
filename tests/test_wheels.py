"""The check that pins have wheels, against an index of its own. CI also runs it on the real pins."""

import os
import subprocess
import sys

from run import ROOT

LISTED = {
    "pure": ["pure-1.0-py3-none-any.whl"],
    "source": ["source-1.0.tar.gz", "source-0.9-py3-none-any.whl"],
    "capped": ["capped-1.0-py3-none-any.whl"],
    "stable": ["stable-1.0-cp39-abi3-macosx_11_0_arm64.whl", "stable-1.0-cp39-abi3-macosx_26_0_x86_64.whl"],
    "late": [f"late-1.0-cp3{n}-cp3{n}-win_amd64.whl" for n in (11, 12, 13, 14)],
}
PINS = """
pure==1.0
source==1.0
capped==1.0 ; platform_machine == 'aarch64'
stable==1.0 ; sys_platform == 'darwin' and python_full_version < '3.13'
late==1.0 ; platform_machine == 'AMD64'
"""


def test_each_pin_that_would_need_a_compiler_is_named_with_its_systems_and_pythons(tmp_path):
    for name, files in LISTED.items():
        cap = 'data-requires-python="&lt;3.15"' if name == "capped" else ""
        (tmp_path / name).mkdir()
        (tmp_path / name / "index.html").write_text("".join(f'<a href="{f}" {cap}>{f}</a>' for f in files))
    (tmp_path / "pins").write_text(PINS)
    settings = {"PIP_CONFIG_FILE": os.devnull, "PIP_INDEX_URL": tmp_path.as_uri()}
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PIP_")}
    command = [sys.executable, "-m", "tools.wheels", tmp_path / "pins"]
    done = subprocess.run(command, cwd=ROOT, env=environment | settings, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.splitlines() == [
        "capped==1.0 has no wheel for Linux aarch64 with Python 3.15",
        "late==1.0 has no wheel for Windows AMD64 with Python 3.15",
        "source==1.0: pip's index lists no wheel at all, or cannot be reached",
        "stable==1.0 has no wheel for macOS x86_64 with Python 3.11, 3.12",
    ]
