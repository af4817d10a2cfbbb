"""A public HTTPS address for this server, from one of Cloudflare's quick tunnels."""

import ctypes
import re
import shutil
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from typing import Self

from wordmeadow.rules.refusal import Refusal

PROGRAM = "cloudflared"

_PATIENCE = 60
# The address stands alone in a box. Other lines name Cloudflare's own pages, and its API when that fails.
_ADDRESS = re.compile(r"\|\s+(https://[\w.:-]+)/?\s+\|")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LOG_PREFIX = re.compile(r"^\d{4}-\S+ [A-Z]{3} ")
_PR_SET_PDEATHSIG = 1


class Tunnel:
    """`with Tunnel(origin, on_death) as tunnel` waits until the address works, or raises a `Refusal`."""

    def __init__(self, origin: str, on_death: Callable[[str], None]) -> None:
        self.url: str | None = None
        """Ending in a slash. None once the tunnel has died."""
        self._origin, self._on_death = origin, on_death
        self._last_line = ""
        self._settled, self._closing = threading.Event(), threading.Event()

    def __enter__(self) -> Self:
        if (program := shutil.which(PROGRAM)) is None:
            raise Refusal(
                f"serve.no_tunnel_{sys.platform if sys.platform in ('darwin', 'win32') else 'linux'}"
            )
        try:
            self._process = subprocess.Popen(
                # An update would restart it, with another address.
                [program, "tunnel", "--no-autoupdate", "--loglevel", "info", "--url", self._origin],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
                errors="replace",
                preexec_fn=_end_with_parent if sys.platform == "linux" else None,
            )
        except OSError as error:
            raise Refusal("serve.tunnel_failed", cause=str(error)) from error
        threading.Thread(target=self._follow_log, daemon=True).start()
        try:
            self._settled.wait(_PATIENCE)
            if self.url is None:
                raise Refusal("serve.tunnel_failed", cause=self._last_line)
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self._process.terminate()
        try:
            self._process.wait(2)
        except subprocess.TimeoutExpired:
            # It would wait half a minute for open sockets.
            self._process.kill()
            self._process.wait()

    def _follow_log(self) -> None:
        address = None
        for line in self._process.stdout or ():
            self._last_line = _LOG_PREFIX.sub("", line).strip() or self._last_line
            if found := _ADDRESS.search(line):
                address = f"{found[1]}/"
            elif address and _CONNECTED.search(line):
                self.url = address
                self._settled.set()
        was_open, self.url = self.url is not None, None
        self._settled.set()
        # Ctrl+C reaches it a moment before the server has stopped, and that is no news.
        if was_open and not self._closing.wait(1):
            self._on_death(self._last_line)


def _end_with_parent() -> None:
    """A server that is killed must not leave its address open."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
