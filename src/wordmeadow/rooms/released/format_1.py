"""From saved format 1, in which a seat was a person and a room had a field for each game, to format 2."""

from typing import Any

Fields = dict[str, Any]

_GAMES = ("clover", "field")
_OPTIONS = ("decoys", "remedy", "puzzle_night", "first", "board")
_OF_THE_SEAT = ("id", "team", "captain", "watching")


def upgrade_room(old: Fields) -> Fields:
    room = {name: value for name, value in old.items() if name not in (*_GAMES, "sitting", "draft", "vote")}
    settings, table = dict(old["settings"]), _table(old)
    settings["options"] = {name: settings.pop(name) for name in _OPTIONS if name in settings}
    if table and table["game"].get("starter"):
        settings["options"]["board"] = settings["options"]["board"].replace("starter", "fresh")
    screens = [device for device, state in old["devices"].items() if state.get("screen")]
    numbers = {device: old["serial"] + 1 + place for place, device in enumerate(screens)}
    return room | {
        "settings": settings,
        "owner": old["host"],
        "devices": {
            device: state | {"screen": numbers.get(device)} for device, state in old["devices"].items()
        },
        "serial": old["serial"] + len(screens),
        "seats": [_seat(seat, table) for seat in old["seats"] if seat["device"]],
        "departed": [_person(seat) for seat in old["seats"] if not seat["device"]],
        "claims": [claim | {"person": _person_in(claim["seat"])} for claim in old["claims"]],
        "records": [_record(record) for record in old["records"]],
        "table": table,
    }


def upgrade_game(old: Fields) -> Fields:
    (kind,) = (kind for kind in _GAMES if old.get(kind))
    return old | {"result": old[kind] | {"kind": kind, "ended_early": old.get("abandoned", False)}}


def _person_in(seat: str) -> str:
    return f"p{seat.removeprefix('s')}"


def _person(seat: Fields) -> Fields:
    return {name: value for name, value in seat.items() if name not in _OF_THE_SEAT} | {
        "id": _person_in(seat["id"])
    }


def _seat(seat: Fields, table: Fields | None) -> Fields:
    own = {name: value for name, value in seat.items() if name in _OF_THE_SEAT}
    return own | {"holder": _person(seat), "dealt_in": table is not None and seat["id"] in table["holders"]}


def _record(record: Fields) -> Fields:
    return record | {
        "kind": "clover",
        "terms": {name: record[name] for name in ("players", "decoys", "computers")},
    }


def _table(room: Fields) -> Fields | None:
    notes = room["sitting"]
    if game := room["clover"]:
        seats, over = game["sheet"]["seats"], game["sheet"]["presented"] >= len(game["sheet"]["lines"])
        table = {"kind": "clover", "game": _signed_clover(game), "draft": room["draft"]}
    elif game := room["field"]:
        seats = [seat for team in game["teams"].values() for seat in (team["captain"], *team["guessers"])]
        table, over = (
            {"kind": "field", "game": _signed_field(game)},
            bool(game["race"]["turns"][-1]["ending"]),
        )
    else:
        return None
    lent = {seat["device"] for seat in room["seats"] if seat.get("guest")}
    return {
        **notes,
        **table,
        "vote": room["vote"],
        "holders": {seat["id"]: [_person_in(seat["id"])] for seat in room["seats"] if seat["id"] in seats},
        "shared": [
            device for device, state in room["devices"].items() if state.get("screen") or device in lent
        ],
        "language": "en" if notes["posed"] or game.get("starter") else None,
        "origin": notes["posed"],
        "logged": over,
        "had_computer": notes["computers"],
    }


def _signed_clover(game: Fields) -> Fields:
    """Format 1 did not record who wrote a clue. The seat's present holder is the best that is known."""

    def signed(puzzle: Fields) -> Fields:
        return puzzle | {"clues": [clue | {"by": _person_in(puzzle["maker"])} for clue in puzzle["clues"]]}

    discards = [discard | {"puzzle": signed(discard["puzzle"])} for discard in game["discards"]]
    return game | {"puzzles": [*map(signed, game["puzzles"])], "discards": discards}


def _signed_field(game: Fields) -> Fields:
    """Likewise for the captains. Who made a guess is not known at all."""

    def signed(turn: Fields) -> Fields:
        by = {"by": _person_in(game["teams"][turn["team"]]["captain"])}
        clues = {"clue": turn["clue"] and turn["clue"] | by, "struck": [clue | by for clue in turn["struck"]]}
        return turn | clues | {"guessed_by": [None] * len(turn["guesses"])}

    return game | {"race": game["race"] | {"turns": [*map(signed, game["race"]["turns"])]}}
