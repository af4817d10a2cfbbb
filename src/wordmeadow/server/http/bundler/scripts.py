"""Gathers modules into bundles: one for main.js, and one for each module that is loaded by `import()`."""

import json
from collections.abc import Mapping

from wordmeadow.server.http.bundler.modules import Module, compile_module
from wordmeadow.server.http.bundler.scanner import SourceError

MAIN = "main.js"


class Scripts:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources

    def bundle(self, entry: str) -> list[Module]:
        """`entry` and all that it imports, but for what has already come with main.js.

        Two later bundles may hold the same module. That keeps each to one request, and it still runs once.
        """
        loaded = {} if entry == MAIN else self._with_imports(MAIN, {})
        return [module for name, module in self._with_imports(entry, {}).items() if name not in loaded]

    def _with_imports(self, name: str, found: dict[str, Module], *importers: str) -> dict[str, Module]:
        if name in importers:
            cycle = (*importers[importers.index(name) :], name)
            raise SourceError(f"These modules import one another in a cycle: {' → '.join(cycle)}")
        if name not in self._sources:
            raise SourceError(
                f"{importers[-1] if importers else 'The page'} imports {name}, which is not there."
            )
        if name not in found:
            try:
                module = compile_module(name, self._sources[name])
            except SourceError as error:
                raise SourceError(f"{name}: {error}") from None
            for each in module.imports:
                self._with_imports(each, found, *importers, name)
            found[name] = module
        return found


def script_of(bundle: list[Module], map_url: str) -> str:
    return "\n".join(
        ['"use strict";', *(each.definition for each in bundle), f"//# sourceMappingURL={map_url}"]
    )


def source_map_of(bundle: list[Module]) -> str:
    """Lets a browser's developer tools show the source. A definition keeps its file's lines."""
    sections, line = [], 1
    for module in bundle:
        breaks = module.definition.count("\n")
        own = {
            "version": 3,
            "sources": [f"/web/js/{module.name}"],
            "sourcesContent": [module.source],
            "names": [],
            "mappings": "AAAA" + ";AACA" * breaks,
        }
        sections.append({"offset": {"line": line, "column": 0}, "map": own})
        line += breaks + 1
    return json.dumps({"version": 3, "sections": sections})
