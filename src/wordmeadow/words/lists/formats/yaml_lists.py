"""YAML as nested lists and dictionaries of text.

The tree is built from the parser's events, so that its depth and its size with aliases expanded are bounded
as it grows, no tag can run anything, and *no*, *on* and *1e3* stay the words that they are.
"""

import re
from collections.abc import Iterator

import yaml

from wordmeadow.words.lists.limits import MAX_DEPTH, check_size
from wordmeadow.words.lists.reading import ListError
from wordmeadow.words.lists.remarks import Remarks

_KEY = r"""(?:[^\s:#\-*>|\[,][^:\n,\t]{0,60}+|:\w++):"""
_LINE_END = r"[ ]*+(?:\#[^\n]*+)?\n(?:[ ]*+(?:\#[^\n]*+)?\n){0,9}+"
# Bullets under a heading, and lines like *cat: chat*, are YAML too, but are read more kindly as typed text.
_SIGNS = re.compile(
    rf"""^(?: [ -]{{0,40}}+{_KEY}[ ]++(?:[|>][-+\d]*+[ ]*+$|[\[{{](?:[ ]*+$|[^\n]*[\]}}][ ]*+(?:\#|$))|&\w)
            | [ ]{{0,40}}+-[ ]++(?:[\[{{][^\n,\]]*+,[^\n]*[\]}}][ ]*+(?:\#|$)|-[ ])
            | {_KEY}{_LINE_END}[ \t]++{_KEY}\s
            | [ ]{{0,40}}+-[ ]++{_KEY}[^\n]*+\n[ ]++(?:{_KEY}\s|-[ ])
            | {_KEY}[ ]++\S[^\n]*+\n++[\w-]++:{_LINE_END}[ ]*+-[ ]
            | [ ]*+-[ ][^\n]*+\n[a-z_]++:[ ]++\S
            | words:[ ][^\n,]++,
         )""",
    re.MULTILINE | re.VERBOSE,
)
_FRONT_MATTER = re.compile(r"\s*+---[ ]*+\n.*?\n---[ ]*+\n(?=\s*+\S)", re.DOTALL)
# A folded block would run *ice cream* into the next line's word.
_FOLDED = re.compile(r"(?<=[:-] )>(?=[-+\d]*+ *+$)", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_NO_VALUE = frozenset({"~", "null", "true", "false", "True", "False"})
_SAMPLE_LETTERS = 20_000


def parse(text: str, remarks: Remarks, *, is_named: bool) -> object:
    """The document, or None if `text` is better read as something else. `is_named`: its file says YAML."""
    text = _FOLDED.sub("|", _UNPRINTABLE.sub("", text.replace("\xa0", " ")))
    front = _FRONT_MATTER.match(text)
    if not is_named and not _SIGNS.search(text[front.end() if front else 0 :][:_SAMPLE_LETTERS]):
        return None
    try:
        documents = _Builder(text).documents()
    except yaml.MarkedYAMLError as error:
        line = (error.problem_mark.line if error.problem_mark else 0) + 1
        if is_named:
            raise ListError("lists.bad_yaml", line=line) from None
        if not re.search(r"^(?:#+ |> |\|)|\*\*", text, re.MULTILINE):
            remarks.notice("lists.maybe_yaml", line=line)
        return None
    if not any(isinstance(document, list | dict) for document in documents):
        return None
    return documents[0] if len(documents) == 1 else documents


class _Builder:
    def __init__(self, text: str) -> None:
        loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
        self._events: Iterator[yaml.Event] = yaml.parse(text, Loader=loader)
        self._anchors: dict[str | None, tuple[object, int]] = {}
        self._size = 0

    def documents(self) -> list[object]:
        nodes = (self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent))
        return list(filter(None, nodes))

    def _node(self, event: yaml.Event, depth: int) -> object:
        if depth > MAX_DEPTH:
            raise ListError("lists.too_deep", limit=MAX_DEPTH)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise yaml.MarkedYAMLError(problem_mark=event.start_mark)  # type: ignore[arg-type]
            node, size = self._anchors[event.anchor]
            self._grow(size)
            return node
        before = self._size
        if isinstance(event, yaml.ScalarEvent):
            # A long text may hold many words, and counts for them.
            self._grow(1 + len(event.value) // 20)
            node = event.value
        else:
            self._grow(1)
            children = list(self._children(depth + 1))
            node = children if isinstance(event, yaml.SequenceStartEvent) else _mapping(children)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = node, self._size - before
        return node

    def _children(self, depth: int) -> Iterator[object]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth)

    def _grow(self, nodes: int) -> None:
        self._size += nodes
        # A cell takes two nodes: its key and its value.
        check_size(cells=self._size // 2)


def _mapping(children: list[object]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        if key == "<<":
            for merged in value if isinstance(value, list) else [value]:
                if isinstance(merged, dict):
                    mapping |= {name: merged[name] for name in merged.keys() - mapping.keys()}
        elif isinstance(key, str):
            mapping[key.lstrip(":")] = None if isinstance(value, str) and value in _NO_VALUE else value
    return mapping
