"""The `wordmeadow` command in a fork of a process that has loaded it, with what `Server` uses of `Popen`."""

import multiprocessing
import os
import subprocess
from importlib import import_module

POSSIBLE = "forkserver" in multiprocessing.get_all_start_methods()
_PRELOADED = "tests.support.preloaded"


class Fork:
    def __init__(self, arguments):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["pytest", _PRELOADED])
        reading, writing = context.Pipe(duplex=False)
        with reading, writing:
            self._process = context.Process(target=_run, args=(arguments, dict(os.environ), writing))
            self._process.start()
            self.stdout = os.fdopen(os.dup(reading.fileno()), encoding="utf-8")
        self.pid, self.terminate, self.kill = self._process.pid, self._process.terminate, self._process.kill

    def wait(self, timeout):
        self._process.join(timeout)
        if self._process.exitcode is None:
            raise subprocess.TimeoutExpired("wordmeadow", timeout)
        return self._process.exitcode


def _run(*arguments):
    import_module(_PRELOADED).main(*arguments)
