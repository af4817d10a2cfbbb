"""Tells a script's code from its comments and literals, so that the code can be edited by patterns."""

import re
from dataclasses import dataclass

LITERAL = r"\x00(\d+)\x00"
"""Matches what stands in the code for a literal."""

_NEXT = re.compile(
    r"""(?P<comment>//[^\n]*|/\*.*?\*/)|(?P<string>"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|[`{}/]""",
    re.DOTALL,
)
_TEMPLATE_PIECE = re.compile(r"[`}](?:[^`\\$]|\\.|\$(?!\{))*(?:`|\$\{)", re.DOTALL)
_REGEX = re.compile(r"/(?:[^/\\\[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\])+/")
# After a value, a slash divides. After one of these, it begins a regular expression.
_WANTS_VALUE = re.compile(
    r"(?:^|[(,=:\[!&|?{;*%<>~^]|(?<!\+)\+|(?<!-)-|(?<![\w$.])(?:case|else|in|of|return|typeof|void))\Z"
)
_NEEDLESS_SPACE = re.compile(r"(?<![\w$\x00+/-]) | (?![\w$\x00+/-])|(?<=[\w$]) (?=[+-])|(?<=[+-]) (?=[\w$])")


class SourceError(Exception):
    """The front end's source cannot be bundled. The message tells a contributor why."""


@dataclass(frozen=True, slots=True)
class Scanned:
    code: str
    """Without comments, and with a number in the place of each literal."""
    literals: list[str]

    def text_of(self, number: str) -> str:
        """What is between a string's quotes."""
        return self.literals[int(number)][1:-1]

    def compact(self, code: str) -> str:
        """`code` with its literals back and no needless space. Every line keeps its number."""
        code = _NEEDLESS_SPACE.sub("", re.sub(r"[ \t]+", " ", code))
        return re.sub(LITERAL, lambda found: self.literals[int(found[1])], code)


def scan(source: str) -> Scanned:
    code: list[str] = []
    literals: list[str] = []
    # For each open brace, whether it is a template's `${`.
    braces: list[bool] = []
    position, before = 0, ""
    while found := _NEXT.search(source, position):
        between, token = source[position : found.start()], found[0]
        code.append(between)
        before = between.strip()[-8:] or before
        if found["comment"]:
            code.append("\n" * token.count("\n") or " ")
            position = found.end()
            continue

        literal = found if found["string"] else None
        if token == "`" or (token == "}" and braces and braces.pop()):
            literal = _expect(_TEMPLATE_PIECE, source, found.start())
            if literal[0].endswith("{"):
                braces.append(True)
        elif token == "{":
            braces.append(False)
        elif token == "/" and _WANTS_VALUE.search(before):
            literal = _expect(_REGEX, source, found.start())

        if literal:
            code.append(f"\x00{len(literals)}\x00")
            literals.append(literal[0])
        else:
            code.append(token)
        position = (literal or found).end()
        before = source[position - 1]
    return Scanned("".join(code) + source[position:], literals)


def _expect(pattern: re.Pattern[str], source: str, position: int) -> re.Match[str]:
    if found := pattern.match(source, position):
        return found
    line = source.count("\n", 0, position) + 1
    raise SourceError(f"The literal that begins on line {line} does not end.")
