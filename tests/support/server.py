"""A real server, in a process of its own, on loopback."""

import re
import subprocess
import sys
import threading
from pathlib import Path

from tests.support.forks import Fork

# The wall clock is ahead by as many days as a file says, so it can be set while the server runs.
_OWN_CLOCK = """
import pathlib, runpy, time
now = time.time
time.time = lambda: now() + float(pathlib.Path({file!r}).read_text()) * 24 * 3600
runpy.run_module("wordmeadow")
"""


class Server:
    """`with Server(folder) as server`. It keeps its port and its data through a restart."""

    forks = False
    """Whether to start as a fork, which takes a fraction of the time, and not as a new Python."""

    def __init__(self, data, *options, port=0, python=sys.executable, own_clock=False):
        self.python = python
        self.data, self.options, self.port = Path(data), [str(option) for option in options], port
        self.process = None
        self.output = []
        self._days_ahead, self._clock = 0, None
        if own_clock:
            self.move_clock(0)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def pid(self) -> int:
        return self.process.pid

    def start(self):
        arguments = ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        # Tests play faster than people may. Those about the limits put them back.
        self.process = self._run([*arguments, "--pace", "0", "--rate-scale", "10000", *self.options])
        for line in self.process.stdout:
            self.output.append(line)
            if found := re.search(r"http://127\.0\.0\.1:(\d+)/\s*$", line):
                self.port = int(found[1])
            if "Ctrl+C" in line:
                break
        else:
            raise AssertionError(f"The server did not start:\n{''.join(self.output)}")
        self._reader = threading.Thread(target=self.output.extend, args=(self.process.stdout,), daemon=True)
        self._reader.start()
        return self

    def _run(self, arguments):
        if self.forks and not self._clock:
            return Fork(arguments)
        program = ["-c", _OWN_CLOCK.format(file=str(self._clock))] if self._clock else ["-m", "wordmeadow"]
        command = [self.python, *program, *arguments]
        return subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, encoding="utf-8"
        )

    def stop(self):
        """SIGTERM. Returns the exit code."""
        self.process.terminate()
        return self._ended()

    def kill(self):
        self.process.kill()
        self._ended()

    def restart(self, days_later=0):
        """As after a crash."""
        self.kill()
        if days_later:
            self.move_clock(days_later)
        self.start()

    def move_clock(self, days):
        """As a sleep or a correction does. A server that is running follows if it has its `own_clock`."""
        self._days_ahead += days
        self.data.mkdir(parents=True, exist_ok=True)
        (draft := self.data / "next-clock").write_text(str(self._days_ahead))
        self._clock = draft.replace(self.data / "clock")

    def _ended(self):
        code = self.process.wait(30)
        self._reader.join(30)
        self.process.stdout.close()
        return code

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_):
        self.stop()
        log = "".join(self.output)
        if failure:
            print(log)
        assert "Traceback" not in log, log
