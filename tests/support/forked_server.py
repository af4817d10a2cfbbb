"""A real server that restarts quickly, for a test that kills it again and again."""

import os
import signal
import socket
import subprocess
import sys

# Loading code and the lexicon is most of a start. The parent does only that, and never opens the database.
_PARENT = """
import gc, os, sys
import uvicorn.protocols.http.auto, uvicorn.protocols.websockets.websockets_sansio_impl, uvloop
import typer.main, wordmeadow.cli.serve
from wordmeadow.words import judge, languages
judge.warm_up(languages.DEFAULT)
# Typer loads more of itself when it first reads an option.
typer.main.get_command(wordmeadow.cli._application("serve")).commands["serve"].make_context("", sys.argv[2:])
gc.freeze()
for _ in sys.stdin:
    if not (child := os.fork()):
        os.dup2(2, 1)
        sys.exit(wordmeadow.cli.main())
    print(child, flush=True)
    print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
"""


class ForkedServer:
    """`with ForkedServer(folder) as server`. Each start is a new process, which is not waited for."""

    def __init__(self, data):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.url, self._log = f"http://127.0.0.1:{port}/", data / "server.log"
        self._arguments = (
            f"serve --host 127.0.0.1 --port {port} --grace 3600 --rate-scale 10000 --data".split()
        )
        self._arguments.append(data)

    def restart(self):
        assert self._end(signal.SIGKILL) == -signal.SIGKILL
        self._start()

    def _start(self):
        print(file=self._parent.stdin, flush=True)
        self._pid = int(self._parent.stdout.readline())

    def _end(self, how):
        os.kill(self._pid, how)
        return int(self._parent.stdout.readline())

    def __enter__(self):
        command, pipe = [sys.executable, "-c", _PARENT, *self._arguments], subprocess.PIPE
        with self._log.open("w") as log:
            self._parent = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=log, text=True)
        self._start()
        return self

    def __exit__(self, failure, *_):
        with self._parent:
            self._end(signal.SIGKILL)
        log = self._log.read_text(encoding="utf-8")
        if failure:
            print(log[-5000:])
        assert "Traceback" not in log, log
