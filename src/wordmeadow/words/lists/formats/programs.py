"""JSON, and lists that are published inside a program: its literals are read, and nothing is run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from wordmeadow.words.lists.limits import MAX_DEPTH, check_size
from wordmeadow.words.lists.reading import ListError

_COMMENTS = r"(?:\s*+(?:(?://|\#)[^\n]*+|/\*.*?\*/))*+\s*+"
_OPENS_DATA = re.compile(
    _COMMENTS + r"""(?:\{\s*+(?:["'}/]|\w++\s*+:|$)|\[\s*+(?:["'`\[{/]|\]\s*+$|$|(?:[-\d.]++|null)\s*+,))""",
    re.DOTALL,
)
_WRAPPER = r"(?:(?:new[ ]++)?[\w.]++[ ]*+\(\s*+|String\.raw|dedent|[ru](?=\W))?"
_DECLARES = re.compile(
    rf"""^[ \t]*+(?:export[ ]++default[ ]*+
                  | (?:export[ ]++)?(?:const|var)[ ][^=\n]{{1,120}}+=\s*+
                  | [\w$.:<>\[\], ]{{1,120}}+=\s*+
                    (?=[^"'`]|`[^`\n,]*+[\n,]|`[^`]*+`\.|\"\"\"|'''|"[^"\n]*+"\.split|'[^'\n]*+'\.split))
         {_WRAPPER}(?:["'`]|[\[({{](?:\s*+(?://|\#|/\*)|[\s\[({{]*+["'`])|[\s\[(]*+\{{\s*+\w++:)""",
    re.MULTILINE | re.VERBOSE,
)
_TOKEN = re.compile(
    r"""(?P<skip>\s++|(?://|\#)[^\n]*+|/\*.*?(?:\*/|\Z))
      | (?P<long>\"\"\".*?(?:\"\"\"|\Z)|'''.*?(?:'''|\Z))
      | (?P<string>"(?:[^"\\]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`(?:[^`\\]|\\.)*+`)
      | (?P<name>[\w$]++(?:\.\d++)?)
      | (?P<sign>=>|[=!<>]=++|.)""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(
    r"\\(?:u\{([\da-fA-F]{1,5})\}|u([\da-fA-F]{4})|x([\da-fA-F]{2})|(.))|\$\{[^{}]*+\}", re.DOTALL
)
_ESCAPED = {"n": "\n", "r": "\n", "t": "\t", "\n": ""}
_CLOSING = {"[": "]", "(": ")", "{": "}"}
_DECLARING = frozenset({"const", "let", "var", "val"})
_SAMPLE_LETTERS = 20_000
# A literal with this many texts in it is a list with a mistake, rather than code that is of no concern.
_TELLING = 2


class _Token(NamedTuple):
    kind: str
    text: str
    position: int


_END = _Token("end", "", -1)


def parse(text: str) -> object:
    """A JSON document, or a program's literals by their names; None if `text` sets out to be neither."""
    is_data = _OPENS_DATA.match(text)
    if not is_data and not _DECLARES.search(text[:_SAMPLE_LETTERS]):
        return None
    check_size(cells=text.count(",") // 2)
    if is_data:
        # Only for speed: the parser below reads the same, and finds the line of a mistake.
        with suppress(ValueError, RecursionError):
            return json.loads(text, strict=False)
    parser = _Parser(text)
    return parser.documents() if is_data else parser.declarations()


class _Parser:
    """Reads what JSON, JavaScript and Python write alike, with comments, bare keys and last commas."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._tokens = self._scan()
        self._next = next(self._tokens, _END)
        self._strings = 0

    def documents(self) -> object:
        """One value, or one to a line."""
        values = []
        while self._next is not _END:
            if self._next.text not in _CLOSING:
                raise self._mistake()
            values.append(self._value(0))
            _ = self._skip(";") or self._skip(",")
        return values[0] if len(values) == 1 else values

    def declarations(self) -> dict[str, object] | None:
        found: dict[str, object] = {}
        name, previous = "", _END
        while (token := self._take()) is not _END:
            opens_line = "\n" in self._text[max(previous.position, 0) : token.position] or previous is _END
            if token.kind == "name" and (opens_line or previous.text in _DECLARING or previous.text == "."):
                name = token.text
            previous = token
            if token.text in ("=", "default", "return") and (value := self._declared()):
                key = "words" if token.text != "=" or name == "exports" else name
                found[f"{key} {len(found)}" if key in found else key] = value
        if len(found) == 1 and isinstance(only := next(iter(found.values())), str):
            return {"words": only}
        return found or None

    def _declared(self) -> object:
        before = self._strings
        try:
            return self._value(0)
        except ListError as error:
            if error.reason != "lists.bad_json" or self._strings - before >= _TELLING:
                raise
            return None

    def _value(self, depth: int) -> object:
        if depth > MAX_DEPTH:
            raise ListError("lists.too_deep", limit=MAX_DEPTH)
        token = self._next
        if token.kind in ("string", "long"):
            return self._called(self._string())
        if token.text in _CLOSING:
            return self._called(self._collection(depth + 1))
        if token.kind != "name":
            return None
        if self._take().text[0].isdigit():
            return token.text
        # What wraps a literal does not change it: `new Set([...])`, `Object.freeze([...])`, `r"..."`.
        if token.text == "new":
            return self._value(depth + 1)
        while self._skip(".") and self._next.kind == "name":
            self._take()
        is_tag = self._next.kind != "name" and self._text[self._next.position - 1] not in " \n"
        return self._value(depth + 1) if is_tag and self._next.text[:1] in tuple("(`\"'") else None

    def _collection(self, depth: int) -> object:
        opening = self._take().text
        items: list[object] = []
        fields: dict[str, object] = {}
        while not self._skip(_CLOSING[opening]):
            first = self._next
            value = self._value(depth)
            while opening == "(" and isinstance(value, str) and self._next.kind == "string":
                value += self._string()
            if opening == "{" and self._skip(":"):
                fields[value if isinstance(value, str) else first.text] = self._value(depth)
            elif value is not None or first.kind == "name":
                items.append(value)
            self._pass_over_code(_CLOSING[opening], depth)
        return fields or (items[0] if opening == "(" and len(items) == 1 else items)

    def _pass_over_code(self, closing: str, depth: int) -> None:
        """Go on to the next item. A literal straight after another lacks its comma."""
        if self._next.kind in ("string", "long") or self._next.text in ("{", "["):
            raise self._mistake()
        while self._next.text != closing and not self._skip(",") and not self._skip(";"):
            if self._next is _END or self._next.text in ("]", ")", "}", '"', "'", "`"):
                raise self._mistake()
            if self._next.text in _CLOSING:
                self._value(depth)
            else:
                self._take()

    def _string(self) -> str:
        parts = []
        while self._next.kind in ("string", "long"):
            token = self._take()
            quotes = 3 if token.kind == "long" else 1
            parts.append(_ESCAPE.sub(_unescaped, token.text[quotes:-quotes]))
            self._strings += 1
            if not self._skip("+"):
                break
        # JavaScript writes an emoji as two escapes.
        return "".join(parts).encode("utf-16", "surrogatepass").decode("utf-16", "replace")

    def _called(self, value: object) -> object:
        """`value` after the methods that are called on it, of which only `split` matters."""
        while self._skip("."):
            method, arguments = self._take().text, []
            if self._next.text == "(":
                arguments = self._arguments()
            if method == "split" and isinstance(value, str):
                value = _split(value, arguments)
        return value

    def _arguments(self) -> list[_Token]:
        tokens, open_brackets = [], 0
        while (token := self._take()) is not _END:
            open_brackets += (token.text == "(") - (token.text == ")")
            if not open_brackets:
                break
            tokens.append(token)
        return tokens[1:]

    def _scan(self) -> Iterator[_Token]:
        for count, token in enumerate(_TOKEN.finditer(self._text)):
            check_size(cells=count // 5)
            if token.lastgroup != "skip":
                yield _Token(token.lastgroup or "", token[0], token.start())

    def _take(self) -> _Token:
        token, self._next = self._next, next(self._tokens, _END)
        return token

    def _skip(self, sign: str) -> bool:
        return self._next.text == sign and bool(self._take())

    def _mistake(self) -> ListError:
        position = len(self._text.rstrip()) if self._next is _END else self._next.position
        return ListError("lists.bad_json", line=self._text.count("\n", 0, position) + 1)


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2] or escape[3]:
        return chr(int(code, 16))
    return _ESCAPED.get(escape[4], escape[4] or "")


def _split(text: str, arguments: list[_Token]) -> object:
    """As the program would split `text`. What another pattern would split is left for the reader to."""
    written = "".join(token.text for token in arguments)
    if written in ("", r"/\s+/", r"/\s/", r"/\s+/g", '" "', "' '"):
        return text.split()
    if len(arguments) == 1 and arguments[0].kind == "string" and len(written) > 2:
        return [part for part in text.split(_ESCAPE.sub(_unescaped, written[1:-1]) or "\n") if part.strip()]
    return text
