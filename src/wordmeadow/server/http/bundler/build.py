"""One version of the front end: its source as it was read, and what is made from that on demand.

The source names its files `static/…`. A build renames them `assets/VERSION/…`, which never change.
"""

import gzip
import html
import json
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path, PurePosixPath

from wordmeadow.server.http.bundler import sentences
from wordmeadow.server.http.bundler.scanner import SourceError, scan
from wordmeadow.server.http.bundler.scripts import MAIN, Scripts, script_of, source_map_of
from wordmeadow.text import Catalogue

log = logging.getLogger(__name__)

MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".map": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
MANIFEST = "manifest.webmanifest"
# An installed app knows itself by its manifest's address, so that one stays.
_STATIC = re.compile(r"""(?<=["`])static/(?!manifest)""")
_STYLESHEET = re.compile(r'\s*<link rel="stylesheet" href="static/(css/[^"]+)" />')
_BLANK = re.compile(r"\{\{([\w.]+)\}\}")
_FIRST_STYLESHEET = "css/first.css"
_CSS_FILLER = re.compile(r"""("[^"\n]*"|'[^'\n]*')|(?:/\*.*?\*/|\n)\s*""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class File:
    content: bytes
    compressed: bytes
    media_type: str

    @classmethod
    def named(cls, name: str, content: bytes) -> "File":
        return cls(content, gzip.compress(content), MEDIA_TYPES[PurePosixPath(name).suffix])


class Build:
    def __init__(self, files: Mapping[str, bytes], catalogues: Mapping[str, Catalogue]) -> None:
        """`files` are by their paths under web/. A catalogue is parsed when a browser first asks for it."""
        self.files, self._catalogues = files, catalogues
        self._assets: dict[str, File] = {}
        # What comes out depends on the bundler too.
        bundler = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
        digest = sha256(json.dumps([sorted(files), [each.digest for each in catalogues.values()]]).encode())
        for content in (*(files[name] for name in sorted(files)), *bundler):
            digest.update(sha256(content).digest())
        self.version = digest.hexdigest()[:12]

    def page(self, hello: Mapping[str, object], text: Catalogue) -> str:
        """index.html, with one stylesheet for its many, and with each {{name}} filled in."""
        page = _STYLESHEET.sub("", self._text("index.html"))
        page = page.replace("</head>", f'<link rel="stylesheet" href="static/{_FIRST_STYLESHEET}" /></head>')

        def filling(found: re.Match[str]) -> str:
            if found[1] == "hello":
                return json.dumps({**hello, "build": self.version}).replace("<", "\\u003c")
            return html.escape(_filling(found[1], text))

        return _BLANK.sub(filling, self._versioned(re.sub(r"(?s)<!--.*?-->", "", page)))

    def manifest(self, text: Catalogue) -> str:
        return _BLANK.sub(lambda found: json.dumps(_filling(found[1], text))[1:-1], self._text(MANIFEST))

    def asset(self, name: str) -> File | None:
        if name not in self._assets:
            try:
                content = self._make(name)
            except SourceError as error:
                log.error("The front end cannot be bundled: %s", error)
                content = f"throw new Error({json.dumps(str(error))});"
            if content is None:
                return None
            self._assets[name] = File.named(name, content.encode() if isinstance(content, str) else content)
        return self._assets[name]

    def _make(self, name: str) -> str | bytes | None:
        match name.split("/"):
            case ["boot.js"]:
                scanned = scan(self._text(name))
                return self._versioned(scanned.compact(scanned.code))
            case ["js", *_] if name in self.files and name.endswith(".js"):
                bundle = self._scripts.bundle(name.removeprefix("js/"))
                return self._versioned(script_of(bundle, f"{PurePosixPath(name).name}.map"))
            case ["js", *_] if name.removesuffix(".map") in self.files and name.endswith(".js.map"):
                return source_map_of(self._scripts.bundle(name.removeprefix("js/").removesuffix(".map")))
            case ["css", *_] if name == _FIRST_STYLESHEET:
                return "".join(map(self._stylesheet, _STYLESHEET.findall(self._text("index.html"))))
            case ["css", *_] if name in self.files:
                return self._stylesheet(name)
            case ["text", language, "first.json" | "later.json" as part] if language in self._catalogues:
                parts = sentences.divided(
                    self._catalogues[language].sentences, script_of(self._scripts.bundle(MAIN), "")
                )
                return json.dumps(
                    parts[part.removesuffix(".json")], ensure_ascii=False, separators=(",", ":")
                )
            case _:
                return self.files.get(name)

    @cached_property
    def _scripts(self) -> Scripts:
        names = [name for name in self.files if name.startswith("js/")]
        return Scripts({name.removeprefix("js/"): self._text(name) for name in names})

    def _stylesheet(self, name: str) -> str:
        return _CSS_FILLER.sub(lambda found: found[1] or " ", self._text(name))

    def _text(self, name: str) -> str:
        return self.files[name].decode().replace("\r\n", "\n")

    def _versioned(self, text: str) -> str:
        return _STATIC.sub(f"assets/{self.version}/", text)


def _filling(name: str, text: Catalogue) -> str:
    """A blank names a sentence, or something about the language."""
    return text.say(name) if "." in name else str(getattr(text, name))
