"""The program that a worker runs. It reads work from its standard input, and writes the outcomes.

A message is its length and then a pickle. An empty one is a heartbeat: the worker sends one as it takes up
work, and more until it has finished.
"""

import os
import pickle
import signal
import sys
import threading
import time
import traceback
from struct import Struct
from typing import BinaryIO

LENGTH = Struct("!Q")
_HEARTBEAT_EVERY = 0.25


class _Output:
    def __init__(self, pipe: BinaryIO) -> None:
        self._pipe, self._lock = pipe, threading.Lock()

    def send(self, message: bytes = b"") -> None:
        try:
            with self._lock:
                self._pipe.writelines((LENGTH.pack(len(message)), message))
                self._pipe.flush()
        except OSError:
            # The server has gone, so the work is for nobody.
            os._exit(0)


def _serve() -> None:
    # Ctrl+C reaches the whole process group; the server decides when its workers end.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    output, busy = _Output(os.fdopen(os.dup(1), "wb")), threading.Event()
    # Whatever a library prints must not be taken for a message.
    os.dup2(2, 1)
    threading.Thread(target=_keep_beating, args=(output, busy), daemon=True).start()
    while len(header := sys.stdin.buffer.read(LENGTH.size)) == LENGTH.size:
        output.send()
        busy.set()
        outcome = _outcome(sys.stdin.buffer.read(*LENGTH.unpack(header)))
        busy.clear()
        output.send(outcome)
    os._exit(0)


def _keep_beating(output: _Output, busy: threading.Event) -> None:
    while busy.wait():
        time.sleep(_HEARTBEAT_EVERY)
        if busy.is_set():
            output.send()


def _outcome(work: bytes) -> bytes:
    """The result and the error, of which one is None."""
    try:
        return pickle.dumps((pickle.loads(work)(), None))
    except Exception as error:
        error.add_note(f"In the worker: {traceback.format_exc()}")
        return pickle.dumps((None, error))


if __name__ == "__main__":
    _serve()
