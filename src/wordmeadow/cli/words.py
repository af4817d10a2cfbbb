"""`wordmeadow words`: print the deck, a pack, or the words that a room would read from a file."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from wordmeadow.cli.terminal import fail, plain
from wordmeadow.text import say
from wordmeadow.words.languages import DEFAULT
from wordmeadow.words.lists import MAX_BYTES, ListError, Reading, read_list

_PACK_NAMES = ", ".join(DEFAULT.decks)
_EXAMPLES = 5


def command(
    file: Annotated[str | None, typer.Argument(metavar="[FILE]", help=say("lists.cli_file"))] = None,
    as_json: Annotated[bool, typer.Option("--json", help=say("lists.cli_json"))] = False,
    column: Annotated[int | None, typer.Option(metavar="N", min=0, help=say("lists.cli_column"))] = None,
    pack_name: Annotated[
        str | None, typer.Option("--pack", metavar="NAME", help=say("lists.cli_pack", packs=_PACK_NAMES))
    ] = None,
) -> None:
    """Print the deck, or the words of your own list as a room would read them."""
    if file is not None and pack_name is not None:
        fail(say("lists.cli_file_or_pack"))
    if file is None and column is not None:
        fail(say("lists.cli_column_needs_file"))
    reading = read_pack(pack_name or "deck") if file is None else read_file(file, column)
    output = msgspec.json.encode(_worded(reading)) if as_json else "\n".join(reading.words).encode()
    # As bytes, so that the output is UTF-8 wherever it is sent.
    typer.echo(output)
    if file is not None and not as_json:
        for line in report(reading):
            typer.echo(plain(line), err=True)


def read_file(file: str, column: int | None = None) -> Reading:
    """The reading of `file`, or of standard input for `-`. A bad list ends the command with its cause."""
    source = say("jsonl.standard_input") if file == "-" else file
    try:
        if file == "-":
            return read_list(sys.stdin.buffer.read(MAX_BYTES + 1), column=column)
        with Path(file).open("rb") as stream:
            return read_list(stream.read(MAX_BYTES + 1), name=file, column=column)
    except OSError as error:
        fail(say("jsonl.unreadable", source=source, cause=error.strerror))
    except ListError as error:
        fail(say("lists.cli_problem", source=source, problem=error))


def read_pack(name: str) -> Reading:
    if name not in DEFAULT.decks:
        fail(say("lists.cli_no_pack", name=name, packs=_PACK_NAMES))
    return Reading(
        DEFAULT.decks[name], DEFAULT.code, dropped=(), dropped_totals={}, notices=(), columns=(), column=None
    )


def _worded(reading: Reading) -> object:
    """The reading with a sentence beside each reason, as a script has no catalogue."""
    fields = msgspec.to_builtins(reading)
    for remark in (*fields["dropped"], *fields["notices"]):
        remark["message"] = say(remark["reason"], **remark.get("details", {}))
    return fields


def report(reading: Reading) -> list[str]:
    lines = [say("lists.cli_count", count=len(reading.words), language=reading.language)]
    for reason, count in reading.dropped_totals.items():
        texts = [dropped.text for dropped in reading.dropped if dropped.reason == reason][:_EXAMPLES]
        examples = "; ".join(texts + ["…"] * (count > len(texts)))
        lines.append(say("lists.cli_dropped", count=count, reason=say(reason), examples=examples))
    lines += [say(notice.reason, **notice.details) for notice in reading.notices]
    if len(reading.columns) > 1:
        lines += [
            say("lists.cli_choice", column=c.index, examples=", ".join(c.sample)) for c in reading.columns
        ]
    return lines
