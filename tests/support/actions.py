"""Every action that a room takes, by the name of its class, whichever game it belongs to."""

from wordmeadow.rooms import actions as _common
from wordmeadow.rooms.apply import ACTIONS

_BY_NAME = {action.__name__: action for action in ACTIONS}


def __getattr__(name):
    return _BY_NAME.get(name) or getattr(_common, name)
