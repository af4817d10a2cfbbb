"""Check that every pin has a wheel wherever Wordmeadow is supported, so that nobody needs a compiler.

    python -m tools.wheels [REQUIREMENTS...]

It reads the lists of files at whatever index pip is set up to use, and downloads no package. So it knows of a
limit on Python's version only if that list gives it.
"""

import logging
import re
import sys
import tomllib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from itertools import chain, product
from pathlib import Path
from typing import Any

from packaging import tags
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename

from run import ROOT


@dataclass(frozen=True)
class System:
    name: str
    sys_platform: str
    machine: str
    platforms: tuple[str, ...]
    """The platform tags of the wheels that it can install."""


@dataclass(frozen=True)
class Wheel:
    tags: frozenset[tags.Tag]
    pythons: SpecifierSet


def _linux(machine: str) -> System:
    by_glibc = (f"manylinux_2_{minor}_{machine}" for minor in range(5, 29))
    by_old_name = (f"manylinux{name}_{machine}" for name in (1, 2010, 2014))
    return System(f"Linux {machine}", "linux", machine, (*by_glibc, *by_old_name))


def _macos(machine: str) -> System:
    return System(f"macOS {machine}", "darwin", machine, tuple(tags.mac_platforms((14, 0), machine)))


def _windows(machine: str) -> System:
    return System(f"Windows {machine}", "win32", machine, (f"win_{machine.lower()}",))


# The oldest that are supported: glibc 2.28 and macOS 14.
SYSTEMS = (
    *map(_linux, ("x86_64", "aarch64")),
    *map(_macos, ("arm64", "x86_64")),
    *map(_windows, ("AMD64", "ARM64")),
)
# PyYAML has no such wheel, but its build falls back to pure Python where there is no compiler.
_NO_COMPILER_NEEDED = {("pyyaml", "Windows ARM64", "3.11")}


def supported_pythons() -> list[str]:
    classifiers = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["classifiers"]
    return re.findall(r"Programming Language :: Python :: (3\.\d+)", "\n".join(classifiers))


def read_pins(file: Path) -> list[Requirement]:
    lines = file.read_text("utf-8").splitlines()
    return [Requirement(line) for line in lines if line and not line.startswith("#")]


def gaps(pins: Iterable[Requirement]) -> Iterator[str]:
    """A line for each pin and system where pip would have to build from source."""
    pins = sorted(set(pins), key=str)
    targets = list(product(SYSTEMS, supported_pythons()))
    for pin, wheels in zip(pins, _published(pins), strict=True):
        if not wheels:
            yield f"{pin.name}{pin.specifier}: pip's index lists no wheel at all, or cannot be reached"
            continue
        lacking = defaultdict(list)
        for system, python in targets:
            needed = (
                _applies(pin, system, python) and (pin.name, system.name, python) not in _NO_COMPILER_NEEDED
            )
            if needed and not any(_fits(wheel, system, python) for wheel in wheels):
                lacking[system.name].append(python)
        for name, pythons in lacking.items():
            yield f"{pin.name}{pin.specifier} has no wheel for {name} with Python {', '.join(pythons)}"


def _applies(pin: Requirement, system: System, python: str) -> bool:
    environment = {
        "implementation_name": "cpython",
        "os_name": "nt" if system.sys_platform == "win32" else "posix",
        "platform_machine": system.machine,
        "platform_python_implementation": "CPython",
        "platform_system": {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}[system.sys_platform],
        "python_full_version": f"{python}.0",
        "python_version": python,
        "sys_platform": system.sys_platform,
    }
    return pin.marker is None or pin.marker.evaluate(environment)


def _fits(wheel: Wheel, system: System, python: str) -> bool:
    return f"{python}.99" in wheel.pythons and not wheel.tags.isdisjoint(_accepted(system, python))


@cache
def _accepted(system: System, python: str) -> frozenset[tags.Tag]:
    version, abi = tuple(map(int, python.split("."))), f"cp{python.replace('.', '')}"
    compiled = tags.cpython_tags(version, [abi], system.platforms)
    return frozenset({*compiled, *tags.compatible_tags(version, abi, system.platforms)})


def _published(pins: list[Requirement]) -> list[list[Wheel]]:
    """Each pin's wheels, for every system.

    No pip command lists files for other systems, and only pip knows all of its settings (indexes, proxies,
    certificates, passwords). So this borrows its collector, which is not a public interface.
    """
    from pip._internal.commands import create_command
    from pip._internal.index.collector import LinkCollector, parse_links

    command: Any = create_command("download")
    options, _ = command.parse_args([])

    def links_on(address: Any) -> Any:
        page = collector.fetch_response(address)
        return parse_links(page) if page else ()

    def wheels_of(pin: Requirement) -> list[Wheel]:
        found = collector.collect_sources(canonicalize_name(pin.name), links_on)
        sources: list[Any] = [source for source in chain(*found) if source]
        links = (link for source in sources for link in (*source.page_candidates(), *source.file_links()))
        return [wheel for link in links if (wheel := _wheel(pin, link.filename, link.requires_python))]

    with command._build_session(options) as session, ThreadPoolExecutor(8) as threads:
        collector = LinkCollector.create(session, options)
        return list(threads.map(wheels_of, pins))


def _wheel(pin: Requirement, filename: str, pythons: str | None) -> Wheel | None:
    [exact] = pin.specifier
    if f"-{exact.version}-" not in filename:
        return None
    try:
        name, _, _, wheel_tags = parse_wheel_filename(filename)
    except InvalidWheelFilename:
        return None
    return Wheel(wheel_tags, SpecifierSet(pythons or "")) if name == canonicalize_name(pin.name) else None


def main(arguments: list[str]) -> None:
    # pip warns of each package that a further local index lacks.
    logging.getLogger("pip._internal.index.sources").setLevel(logging.ERROR)
    files = [*map(Path, arguments)] or sorted((ROOT / "requirements").glob("*.txt"))
    if found := list(gaps(chain.from_iterable(map(read_pins, files)))):
        sys.exit("\n".join(found))
    print(f"Every pin has a wheel for Python {', '.join(supported_pythons())}, on {len(SYSTEMS)} systems.")


if __name__ == "__main__":
    main(sys.argv[1:])
