import csv
import io
import json

from tests.support.actions import Configure, Rename, Reveal, Stop, Write
from tests.support.table import CLUES, Table
from wordmeadow.rooms.history.export import as_csv
from wordmeadow.rooms.views.history import as_json


def rows(table):
    return list(csv.DictReader(io.StringIO(as_csv(table.saved_games).decode("utf-8-sig"))))


def test_clover_has_a_row_for_each_clue_and_its_points_add_up():
    found = rows(Table(2).writing().finish_clover((1, 3)))
    assert [row["clue"] for row in found] == [*CLUES, *CLUES]
    assert sum(int(row["points"] or 0) for row in found) == int(found[0]["total"]) == 6
    assert (found[0]["maker"], found[0]["result"], found[0]["rule"]) == (
        "Ann",
        "1 right, then 3 right",
        "C19",
    )


def test_f15_field_is_exported_as_its_record():
    table = (
        Table(4).field().clue("citrus", 2).act("Cy", Reveal(3)).act("Cy", Stop()).clue().act("Di", Reveal(5))
    )
    assert [
        (row["team"], row["clue"], row["words"], row["result"], row["outcome"]) for row in rows(table)
    ] == [
        ("A", "citrus", "lemon", "A", "team A won"),
        ("A", "citrus", "", "stopped", "team A won"),
        ("B", "whimsy", "bridge", "stop", "team A won"),
    ]


def test_names_and_clues_stay_text_in_a_spreadsheet():
    table = (
        Table(2).act("Ann", Rename("s1", '=1+1,"Zoë"')).act("Ann", Configure(judge="off", first="s1")).start()
    )
    first = rows(table.act("Ann", Write(("@SUM(A1)", *CLUES[1:]))).finish_clover())[0]
    assert (first["maker"], first["clue"]) == ('\'=1+1,"Zoë"', "'@SUM(A1)")
    assert first["players"].startswith("'=")


def test_json_holds_the_records_and_every_game():
    table = Table(4).writing().finish_clover().field().finish_field()
    history = json.loads(as_json(table.saved_games, table.room.records))
    assert [(game["number"], bool(game["clover"])) for game in history["games"]] == [(1, True), (2, False)]
    assert history["records"] == [{"players": 4, "decoys": 1, "computers": False, "best": 24, "games": 1}]
