"""Seeded nonsense, shaped by the protocol's own schema, from every kind of viewer."""

import json
from random import Random

import jsonschema
import pytest

from tests.support.random_play import KIND_SETTINGS
from tests.support.server import Server
from wordmeadow.server.protocol import schema

DEFINITIONS = schema()["$defs"]
SERVER_MESSAGE = jsonschema.Draft202012Validator({"$ref": "#/$defs/ServerMessage", "$defs": DEFINITIONS})
ODD = [
    None,
    True,
    -1,
    2**70,
    1e308,
    "",
    "\x00",
    "\ud800",
    "{0}",
    "s1",
    "../..",
    "x" * 500,
    [],
    [[]],
    {},
    {"type": 1},
]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


def value_for(shape, rng):
    if rng.random() < 0.04:
        return rng.choice(ODD)
    if "$ref" in shape:
        return value_for(DEFINITIONS[shape["$ref"].rpartition("/")[2]], rng)
    if "anyOf" in shape:
        return value_for(rng.choice(shape["anyOf"]), rng)
    if "enum" in shape:
        return rng.choice(shape["enum"])
    match shape.get("type"):
        case "object":
            return {name: value_for(each, rng) for name, each in shape["properties"].items()}
        case "array":
            return [value_for(each, rng) for each in shape.get("prefixItems") or [shape["items"]] * 4]
        case "string":
            return rng.choice([f"s{rng.randrange(1, 7)}", "whimsy", "en"])
        case "integer":
            return rng.randrange(-1, 5)
        case "boolean":
            return rng.random() < 0.5
    return None


def message_from(client, rng):
    message = value_for(DEFINITIONS["Act" if rng.random() < 0.7 else "ClientMessage"], rng)
    if isinstance(message, dict) and message.get("type") in ("act", "point", "note") and rng.random() < 0.9:
        timely = client.envelope("any")
        message |= {name: timely[name] for name in ("id", "game", "turn") if name in message}
        message["seat"] = rng.choice([client.view.get("you", {}).get("own"), message["seat"]])
    text = json.dumps(message)
    return text[: rng.randrange(len(text))] if rng.random() < 0.03 else text


@pytest.mark.parametrize(
    ("game", "seed"), [("clover", 0), ("clover", 1), ("field", 0), ("field", 1), ("together", 0), ("slow", 0)]
)
async def test_no_message_crashes_the_server_or_draws_out_a_secret(party, parties, server, game, seed):
    rng, four = Random(seed), await party(4, **KIND_SETTINGS[game])
    if game == "together":
        await four.act(four[2], "choose_team", player=four[2].seat, team="B")
    await four.start()
    watcher = await parties.client(server.url).join(four.host.room, "Watcher")
    visitor = await parties.client(server.url).enter(four.host.room)
    # The host and the second player keep still: their secrets must stay theirs.
    fuzzers = [four[2], four[3], watcher, visitor]
    part = {"field": "key", "together": "side_key"}.get(game, "hand")
    secret = four.host["you"][part]["square"][0] if part == "hand" else four.host["you"][part]
    # Leaving, consenting or joining the host's side would rightly change who may see what.
    rightful = ['"remove"', '"answer_claim"', *['"join_team"'] * (game == "together")]
    for _ in range(600):
        client = rng.choice(fuzzers)
        text = message_from(client, rng)
        if not any(action in text for action in rightful):
            await client.socket.send(text)
            await client.sync()
    frames = [frame for client in fuzzers for frame in client.frames]
    assert (await four.host.sync())["you"][part]
    assert not any(json.dumps(secret, separators=(",", ":")) in frame for frame in frames)
    assert not any("refusal.failed" in frame for frame in frames)
    answers = [answer for client in fuzzers for answer in client.answers.values()]
    assert len({answer.get("refusal", {}).get("reason") for answer in answers}) > 12
    for frame in rng.sample(frames, 60):
        SERVER_MESSAGE.validate(json.loads(frame))


async def test_no_request_crashes_the_server(party):
    rng, (ann,) = Random(0), await party(1)
    room = f"api/rooms/{ann.room}"
    paths = ["api/rooms", "api/daily", "api/codes/{}", "api/puzzles/{}", "api/rooms/{}/games", "static/{}"]
    paths += [room + tail for tail in ("/games?skip={}", "/games/{}/comments", "/history.{}", "/puzzles")]
    paths += [room + "/words?column={}"]
    for _ in range(300):
        path = rng.choice(paths).format(
            rng.choice(["0", "-1", "9" * 30, "%00", "%ff", "%C3%A9", "csv", "{x}"])
        )
        body = json.dumps({rng.choice(["name", "game", "solo", "puzzle"]): rng.choice(ODD)})
        response = await ann.request(rng.choice(["GET", "POST"]), path, content=body)
        assert response.status_code < 500, (path, body)
