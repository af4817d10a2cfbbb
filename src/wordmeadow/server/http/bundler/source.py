"""The front end's source on disk, which a contributor may edit while the server runs."""

import os
import threading
from collections.abc import Iterator
from pathlib import Path

from wordmeadow.server.http.bundler.build import MEDIA_TYPES, Build
from wordmeadow.text import catalogues

WEB = Path(__file__).parents[3] / "web"


class Source:
    """Reads nothing until it is asked. Its methods block, so a server calls them in a thread."""

    def __init__(self, folder: Path = WEB) -> None:
        self._folder = folder
        self._stamps: dict[str, tuple[int, int]] = {}
        self._build: Build | None = None
        self._lock = threading.Lock()

    def newest(self) -> Build:
        """The build of the files as they are now."""
        with self._lock:
            stamps = dict(_stamps(str(self._folder)))
            if self._build is None or stamps != self._stamps:
                files = {name: (self._folder / name).read_bytes() for name in stamps}
                self._build, self._stamps = Build(files, catalogues()), stamps
            return self._build

    def current(self) -> Build:
        """The build that was last handed out, with no look at the disk."""
        return self._build or self.newest()


def _stamps(folder: str, prefix: str = "") -> Iterator[tuple[str, tuple[int, int]]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith("."):  # An editor's lock or backup.
                continue
            if entry.is_dir():
                yield from _stamps(entry.path, f"{prefix}{entry.name}/")
            elif entry.name.endswith(tuple(MEDIA_TYPES)):
                status = entry.stat()
                yield prefix + entry.name, (status.st_mtime_ns, status.st_size)
