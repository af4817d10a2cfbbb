"""Work for real workers, which a test can hold up and let go. It imports little, so they start quickly."""

import os
import time


def warm_up(language):
    """Loads nothing, so that a worker starts quickly."""


def fail_to_warm_up(language):
    raise OSError("The word data is missing")


def noted(log, name, gate=None):
    """Adds its name and its process to `log`, and then waits for the file `gate`."""
    with log.open("a") as file:
        file.write(f"{name} {os.getpid()}\n")
    while gate and not gate.exists():
        time.sleep(0.01)
    return name


def crash(log):
    noted(log, "crash")
    os._exit(1)
