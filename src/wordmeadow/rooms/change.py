"""What goes into a change to a room, and what comes out of it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any, Concatenate, ParamSpec

from msgspec import Struct

from wordmeadow.rooms.history.entries import ChatLine, Entry
from wordmeadow.rooms.room import Room
from wordmeadow.words.lists import WordList

Arguments = ParamSpec("Arguments")


@dataclass(frozen=True, slots=True)
class World:
    """Time, chance and hosts' word lists."""

    clock: Callable[[], float]
    rng: Random
    own_words: Callable[[str], WordList | None]
    """A list, by its id."""
    is_push_service: Callable[[str], bool] = lambda _: False


class Context(Struct, frozen=True):
    """Who makes a change, and in what world."""

    world: World
    device: str = ""
    seat: str = ""
    """The seat that acts, for an action that has one."""


class Change(Struct, frozen=True):
    """A new room, with what is to be logged when it is saved."""

    room: Room
    entries: tuple[Entry, ...] = ()

    def logging(self, entry: Entry) -> "Change":
        return Change(self.room, (*self.entries, entry))

    def announcing(self, notice: str, /, **details: str | int) -> "Change":
        """With a notice in the chat, which keeps what has happened in view of everyone."""
        return self.logging(ChatLine(notice=notice if "." in notice else f"notice.{notice}", details=details))

    def then(
        self,
        step: Callable[Concatenate[Room, Arguments], "Change"],
        *arguments: Arguments.args,
        **named: Arguments.kwargs,
    ) -> "Change":
        """This change, followed by the one that `step` makes to its room."""
        after = step(self.room, *arguments, **named)
        return Change(after.room, self.entries + after.entries) if self.entries else after


Handler = Callable[[Room, Any, Context], Change]
"""Carries out one type of action, or raises a `Refusal`."""
