"""`wordmeadow words`: print the deck, a pack, or the words that a room would read from a file."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

import msgspec
import typer

from wordmeadow.cli import lists
from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.lists import MAX_LETTERS, Dropped, Edit, ListError, Reading, WordList
from wordmeadow.words.lists.word_list import identity

_KINDS = ("heading", "comment", "prose", "about", "hidden", "not_a_word")


def command(
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", help=say("lists.cli_file"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("lists.cli_json"))] = False,
    with_meanings: Annotated[
        bool, typer.Option("--with-meanings", help=say("lists.cli_with_meanings"))
    ] = False,
    sheet: lists.Sheet = None,
    columns: lists.Columns = None,
    meanings: lists.Meanings = None,
    put_back: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help=say("lists.cli_put_back", kinds=", ".join(_KINDS))),
    ] = None,
    edit: Annotated[list[str] | None, typer.Option(metavar="OLD=NEW", help=say("lists.cli_edit"))] = None,
    remove: Annotated[list[str] | None, typer.Option(metavar="WORD", help=say("lists.cli_remove"))] = None,
    add: Annotated[list[str] | None, typer.Option(metavar="WORD", help=say("lists.cli_add"))] = None,
    pack_name: Annotated[
        str | None,
        typer.Option("--pack", metavar="NAME", help=say("lists.cli_pack", packs=lists.PACK_NAMES)),
    ] = None,
    language_code: Annotated[
        str | None,
        typer.Option(
            "--language", metavar="CODE", help=say("lists.cli_language", languages=lists.DECK_LANGUAGES)
        ),
    ] = None,
) -> None:
    """Print the deck, or the words of your own list as a room would read them."""
    choices = lists.choices_of(sheet, columns, meanings)
    if file is not None and pack_name is not None:
        fail(say("lists.cli_file_or_pack"))
    if file is None and (flag := lists.first_flag(choices)):
        fail(say("lists.cli_column_needs_file", flag=flag))
    language = lists.named_language(language_code)
    if file is None:
        reading = lists.read_pack(pack_name or "deck", language)
    else:
        reading = lists.in_language(lists.read_file(file, choices), language)
    for text in put_back or ():
        reading = _with_put_back(reading, text)
    edits = [*map(_change, edit or ()), *map(Edit, remove or ()), *map(_addition, add or ())]
    reading = _edited(reading, edits) if edits else reading
    if as_json:
        output = msgspec.json.encode(_worded(reading))
    elif with_meanings:
        rows = [("word", "meaning"), *((word, reading.meanings.get(word, "")) for word in reading.words)]
        output = "\n".join(map("\t".join, rows)).encode()
    else:
        output = "\n".join(reading.words).encode()
    # As bytes, so that the output is UTF-8 wherever it is sent.
    typer.echo(output)
    if file is not None and not as_json:
        for line in lists.report(reading):
            typer.echo(plain(line), err=True)


def _change(given: str) -> Edit:
    word, *rest = given.split("=", 2)
    if not rest:
        fail(say("lists.cli_bad_edit", edit=given))
    return Edit(word, *rest)


def _addition(given: str) -> Edit:
    return Edit(None, *given.split("=", 1))


def _edited(reading: Reading, edits: list[Edit]) -> Reading:
    try:
        edited = WordList(reading.words, reading.meanings).edited(edits)
    except ListError as error:
        fail(str(error))
    return replace(reading, words=edited.words, meanings=edited.meanings)


def _with_put_back(reading: Reading, text: str) -> Reading:
    """`reading` with what was dropped as `text`, or else with all of the kind `text` that fits a card."""

    def is_named(dropped: Dropped) -> bool:
        return identity(text) in map(identity, (dropped.text, *(entry.word for entry in dropped.entries)))

    chosen = [dropped for dropped in reading.dropped if dropped.entries and is_named(dropped)] or [
        dropped
        for dropped in reading.dropped
        if dropped.reason == f"lists.dropped_{text.replace('-', '_')}"
        and all(len(entry.word) <= MAX_LETTERS for entry in dropped.entries)
    ]
    if not chosen:
        fail(say("lists.cli_not_dropped", text=text))
    known = set(map(identity, reading.words))
    entries = {identity(entry.word): entry for dropped in chosen for entry in dropped.entries}
    edits = [Edit(None, entry.word, entry.meaning) for key, entry in entries.items() if key not in known]
    return replace(
        _edited(reading, edits),
        dropped=tuple(dropped for dropped in reading.dropped if dropped not in chosen),
        dropped_totals=dict(Counter(reading.dropped_totals) - Counter(each.reason for each in chosen)),
    )


def _worded(reading: Reading) -> object:
    """The reading with a sentence beside each reason, as a script has no catalogue."""
    fields = msgspec.to_builtins(reading)
    for remark in (*fields["dropped"], *fields["notices"]):
        remark["message"] = say(remark["reason"], **remark.get("details", {}))
    return fields
