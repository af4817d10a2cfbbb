"""A real server, in a process of its own, on loopback."""

import re
import subprocess
import sys
import threading
from pathlib import Path

_LATER = """
import runpy, time
now = time.time
time.time = lambda: now() + {days} * 24 * 3600
runpy.run_module("wordmeadow")
"""


class Server:
    """`with Server(folder) as server`. It keeps its port and its data through a restart."""

    def __init__(self, data, *options, port=0, python=sys.executable):
        self.python = python
        self.data, self.options, self.port = Path(data), [str(option) for option in options], port
        self.process = None
        self.output = []
        self._days_ahead = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    @property
    def pid(self) -> int:
        return self.process.pid

    def start(self):
        program = ["-c", _LATER.format(days=self._days_ahead)] if self._days_ahead else ["-m", "wordmeadow"]
        command = [self.python, *program, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        # Tests play faster than people may. Those about the limits put them back.
        command += ["--data", str(self.data), "--pace", "0", "--rate-scale", "10000", *self.options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, encoding="utf-8"
        )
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
        self._days_ahead += days_later
        self.start()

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
