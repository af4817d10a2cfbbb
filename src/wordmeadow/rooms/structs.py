"""Structs that have a field for each kind of game, which only the list of kinds can tell."""

from collections.abc import Iterable, Mapping
from functools import reduce
from operator import or_
from typing import Any, TypeVar

from msgspec import NODEFAULT, Struct, defstruct
from msgspec.structs import fields

Base = TypeVar("Base", bound=Struct)


def extended(base: type[Base], added: Mapping[str, Any], default: object = NODEFAULT) -> type[Base]:
    """A struct of the same name as `base`, with the `added` fields (by name, their types) put in."""
    more = [(name, shape, default) for name, shape in added.items()]
    return defstruct(
        base.__name__, more, bases=(base,), kw_only=True, module=__name__, namespace={"__doc__": base.__doc__}
    )  # type: ignore[return-value]


def any_of(shapes: Iterable[Any]) -> Any:
    return reduce(or_, shapes)


def fields_of(structs: Iterable[type[Struct]]) -> dict[str, Any]:
    """The fields of all `structs`. One that several have takes any of their types."""
    shapes: dict[str, list[Any]] = {}
    for struct in structs:
        for field in fields(struct):
            shapes.setdefault(field.name, []).append(field.type)
    return {name: any_of(each) for name, each in shapes.items()}


def defaults_of(structs: Iterable[type[Struct]]) -> dict[str, Any]:
    """The default of each of those fields, from the first struct that has it."""
    defaults: dict[str, Any] = {}
    for struct in structs:
        for field in fields(struct):
            defaults.setdefault(field.name, field.default)
    return defaults
