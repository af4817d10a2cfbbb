"""Putting off a costly load until its result is used."""

from collections.abc import Callable
from threading import Lock
from typing import TypeVar, cast

T = TypeVar("T")


def on_first_use(load: Callable[[], T]) -> T:
    """A proxy for the read-only object that `load` returns. It calls `load` once, at the first attribute.

    >>> word = on_first_use(lambda: print("loading") or "meadow")
    >>> word is None
    False
    >>> word.upper(), word.title()
    loading
    ('MEADOW', 'Meadow')
    """
    return cast(T, _Proxy(load))


class _Proxy:
    def __init__(self, load: Callable[[], object]) -> None:
        self.__load, self.__lock = load, Lock()
        self.__loaded: object = None

    def __getattr__(self, name: str) -> object:
        with self.__lock:
            if self.__loaded is None:
                self.__loaded = self.__load()
        # Kept, so that the next use costs no more than it would on the object itself.
        value = self.__dict__[name] = getattr(self.__loaded, name)
        return value
