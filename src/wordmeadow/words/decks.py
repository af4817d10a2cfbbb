"""The keywords that ship with a language: its deck and its themed packs."""

from collections.abc import Iterator, Mapping
from importlib.resources.abc import Traversable

# The order in which a lobby offers them. Any others follow by name.
_FIRST = ("deck", "children", "learners")


class Decks(Mapping[str, tuple[str, ...]]):
    """The words of each pack by its name, sorted. A pack is read when it is first used."""

    def __init__(self, folder: Traversable) -> None:
        listed = [file.name for file in folder.iterdir()] if folder.is_dir() else []
        names = sorted(name.removesuffix(".txt") for name in listed if name.endswith(".txt"))
        self._files = {name: folder / f"{name}.txt" for name in (*_FIRST, *names) if name in names}
        self._read: dict[str, tuple[str, ...]] = {}

    def __getitem__(self, name: str) -> tuple[str, ...]:
        if name not in self._read:
            lines = self._files[name].read_text(encoding="utf-8").splitlines()
            self._read[name] = tuple(line for line in lines if not line.startswith("#"))
        return self._read[name]

    def __contains__(self, name: object) -> bool:
        return name in self._files

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)
