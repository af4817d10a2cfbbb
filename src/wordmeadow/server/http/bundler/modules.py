"""Rewrites an ES module as a function, which takes its imports and returns its exports.

web/boot.js runs such functions. They cannot express a cycle or an export that changes, so those are refused.
"""

import json
import posixpath
import re
from dataclasses import dataclass
from functools import lru_cache

from wordmeadow.server.http.bundler.scanner import LITERAL, SourceError, scan

REGISTRY = "wordmeadowModules"
"""The global that web/boot.js makes."""

_WORD = r"(?<![\w$.])"
_IMPORT = re.compile(rf"{_WORD}import\s*(?:(?:\{{([^}}]*)\}}|\*\s*as\s+([\w$]+))\s*from\s*)?{LITERAL};?")
_LAZY_IMPORT = re.compile(rf"{_WORD}import\((\s*){LITERAL}")
_EXPORT_LIST = re.compile(rf"{_WORD}export\s*\{{([^}}]*)\}}(?:\s*from\s*{LITERAL})?;?")
_EXPORT = re.compile(rf"{_WORD}export ((?:const|class|(?:async )?function\*?) ([\w$]+))")
_ANY_OTHER = re.compile(rf"{_WORD}(?:import|export)(?![\w$]|\s*:).*")


@dataclass(frozen=True, slots=True)
class Module:
    name: str
    """Its path under web/js."""
    source: str
    definition: str
    """Has the same lines as the source."""
    imports: tuple[str, ...]
    lazy_imports: tuple[str, ...]


@lru_cache(maxsize=1024)
def compile_module(name: str, source: str) -> Module:
    scanned = scan(source)
    imports: list[str] = []
    parameters: list[str] = []
    lazy_imports: list[str] = []
    exports: list[tuple[str, str]] = []

    def resolved(literal: str) -> str:
        return posixpath.normpath(posixpath.join(posixpath.dirname(name), scanned.text_of(literal)))

    def add_import(literal: str, parameter: str) -> None:
        imports.append(resolved(literal))
        parameters.append(parameter)

    def take_import(found: re.Match[str]) -> str:
        add_import(found[3], found[2] or _object(_renamings(found[1] or "")))
        return "\n" * found[0].count("\n")

    def take_lazy_import(found: re.Match[str]) -> str:
        if scanned.literals[int(found[2])].startswith("`"):
            return found[0]
        lazy_imports.append(resolved(found[2]))
        return f"{REGISTRY}.load({found[1]}{json.dumps(lazy_imports[-1])}"

    def take_export_list(found: re.Match[str]) -> str:
        owner = ""
        if found[2]:
            owner = f"$import{len(imports)}."
            add_import(found[2], owner[:-1])
        exports.extend((public, owner + own) for own, public in _renamings(found[1]))
        return "\n" * found[0].count("\n")

    def take_export(found: re.Match[str]) -> str:
        exports.append((found[2], found[2]))
        return found[1]

    code = _IMPORT.sub(take_import, scanned.code)
    code = _LAZY_IMPORT.sub(take_lazy_import, code)
    code = _EXPORT_LIST.sub(take_export_list, code)
    code = _EXPORT.sub(take_export, code)
    if other := _ANY_OTHER.search(code):
        raise SourceError(
            f"Only named imports, constant named exports and import() of a plain string can be bundled, "
            f"and not this: {scanned.compact(other[0])}"
        )
    head = f"{REGISTRY}.define({json.dumps(name)},{json.dumps(imports)},({','.join(parameters)})=>{{"
    definition = f"{head}{scanned.compact(code)};return{_object(exports)}}});"
    return Module(name, source, definition, tuple(imports), tuple(lazy_imports))


def _renamings(names: str) -> list[tuple[str, str]]:
    """`a, b as c` gives (a, a) and (b, c)."""
    return [(words[0], words[-1]) for each in names.split(",") if (words := each.split())]


def _object(pairs: list[tuple[str, str]]) -> str:
    return "{" + ",".join(key if key == value else f"{key}:{value}" for key, value in pairs) + "}"
