"""Limits, origins and what is logged."""

import asyncio
import json

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.support.client import Refused
from tests.support.party import Party
from tests.support.refusals import refused
from tests.support.server import Server


async def misses_until_refused(client, headers=lambda _: {}):
    for tries in range(120):
        if (await client.request("GET", "api/codes/AAAA", headers=headers(tries))).status_code == 429:
            return tries
    return None


async def test_a_class_of_35_behind_one_address_meets_no_limit(tmp_path, parties):
    with Server(tmp_path, "--rate-scale", 1) as server:
        teacher = await parties.client(server.url).create("Teacher", game="field")
        await teacher.act("configure", board="large")

        async def arrive(number):
            pupil = parties.client(server.url)
            for _ in range(2):
                with refused("no_such_code"):
                    await pupil.call("GET", "api/codes/AAAA")
            await pupil.create(f"Pupil {number}")
            await pupil.join(
                (await pupil.call("GET", f"api/codes/{teacher['room']['code']}"))["room"], f"P{number}"
            )
            for _ in range(5):
                await pupil.act("say", text="hello!")
            return pupil

        everyone = Party([teacher, *await asyncio.gather(*map(arrive, range(35)))])
        await everyone.start()
        assert sum(len(team["guessers"]) + 1 for team in teacher["field"]["teams"].values()) == 36


async def test_past_each_limit_the_refusal_names_it(tmp_path, parties):
    with Server(tmp_path, "--rate-scale", 0.1, "--max-rooms", 2, "--max-per-address", 2) as server:
        ann, bo = await parties.gather(server.url, 2)
        with refused("too_many_connections"):
            await parties.client(server.url).enter(ann.room)
        await bo.call("POST", "api/rooms", json={})
        with refused("server_full"):
            await bo.call("POST", "api/rooms", json={})
        assert await misses_until_refused(bo) == 10
        with refused("too_fast"):
            await bo.call("GET", f"api/codes/{ann['room']['code']}")
        answers = [await bo.ask(bo.envelope("say", text="again")) for _ in range(4)]
        assert answers[-1]["refusal"]["reason"] == "refusal.too_fast"


async def test_a_flood_is_answered_action_by_action_and_spares_the_others(tmp_path, parties):
    with Server(tmp_path, "--rate-scale", 1) as server:
        ann, bo = await parties.gather(server.url, 2)
        flood = [bo.envelope("watch", player=bo.seat, watching=number % 2 == 0) for number in range(400)]
        for act in flood:
            await bo.send(act)
        await ann.act("say", text="still here")
        await bo.until(lambda: flood[-1]["id"] in bo.answers)
    reasons = {bo.answers[act["id"]].get("refusal", {}).get("reason") for act in flood}
    assert reasons == {None, "refusal.too_fast"}


async def test_messages_that_are_too_long_or_too_deep_are_refused(party):
    (ann,) = await party(1)
    with refused("long_line"):
        await ann.act("say", text="x" * 301)
    await ann.socket.send('{"x":' + "[" * 3000 + "]" * 3000 + "}")
    assert (await ann.sync())["problem"]["reason"] == "refusal.bad_message"
    with refused("too_large"):
        await ann.call("POST", "api/rooms", json={"name": "x" * 9000})
    await ann.socket.send("x" * 9000)
    await ann.socket.wait_closed()
    assert ann.socket.close_code == 1009


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
async def test_sockets_and_posts_from_another_origin_are_refused(party, server, origin):
    (ann,) = await party(1)
    for method, path in (("POST", "api/rooms"), ("DELETE", f"api/rooms/{ann.room}")):
        with refused("wrong_origin"):
            await ann.call(method, path, headers={"origin": origin})
    with pytest.raises(InvalidStatus, match="403"):
        await connect(f"ws{server.url[4:]}api/rooms/{ann.room}/socket", origin=origin, proxy=None)
    assert await ann.call("POST", "api/rooms", json={}, headers={"origin": server.url.rstrip("/")})


@pytest.mark.parametrize("path", ["", "api/hello", "nothing"])
async def test_every_response_has_a_strict_content_security_policy(parties, server, path):
    policy = (await parties.client(server.url).request("GET", path)).headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(("options", "tries"), [((), 10), (("--trust-proxy", "localhost"), None)])
async def test_forwarded_headers_count_only_from_a_configured_proxy(tmp_path, parties, options, tries):
    with Server(tmp_path, "--rate-scale", 0.1, *options) as server:
        client = parties.client(server.url)
        assert await misses_until_refused(client, lambda n: {"x-forwarded-for": f"192.0.2.{n}"}) == tries


async def test_a_quiet_room_gives_up_its_code_and_its_link_lives_on(tmp_path, parties):
    with Server(tmp_path, "--code-hours", 0.5 / 3600) as server:
        (ann,) = await parties.gather(server.url, 1)
        await ann.close()
        with refused("no_such_code"):
            async with asyncio.timeout(30):
                while await ann.call("GET", f"api/codes/{ann['room']['code']}"):
                    await asyncio.sleep(0.1)
        assert (await ann.enter())["you"]["host"]


async def test_an_abandoned_room_expires_and_one_with_records_stays(tmp_path, parties):
    with Server(tmp_path, "--keep-empty-days", 0) as server:
        empty, played = [await parties.gather(server.url, 2) for _ in range(2)]
        await played.play_clover((4,), (4,))
        await asyncio.to_thread(server.restart)
        async with asyncio.timeout(30):
            while (await empty.host.call("GET", "api/rooms"))["rooms"]:
                await asyncio.sleep(0.05)
        with pytest.raises(Refused, match="no_such_room"):
            await empty.host.enter()
        assert (await played.host.enter())["room"]["records"]


async def test_logs_are_json_and_hold_no_token_key_or_typed_text(tmp_path, parties, monkeypatch):
    monkeypatch.setenv("WORDMEADOW_LOG_FORMAT", "json")
    with Server(tmp_path, "--keep-empty-days", 0) as server:
        two = await parties.gather(server.url, 2)
        await two.start()
        await two.host.act("say", text="private\nwords")
        await two.host.socket.send("not json")
        keyword = two.host["you"]["hand"]["square"][0][0]
        await asyncio.to_thread(server.restart)
        async with asyncio.timeout(30):
            while not server.output[-1].startswith("{"):
                await asyncio.sleep(0.05)
    entries = [json.loads(line) for line in server.output if line.startswith("{")]
    assert (entries[-1]["level"], entries[-1]["count"]) == ("info", 1)
    log = "".join(server.output)
    assert not any(
        secret in log for secret in (two.host.cookie, two.host.room, f'"{keyword}"', "private", "Ann")
    )


async def test_metrics_are_off_by_default_and_count_when_on(tmp_path, parties, server):
    with refused("no_such_page"):
        await parties.client(server.url).call("GET", "metrics")
    with Server(tmp_path, "--metrics") as counted:
        ann, bo = await parties.gather(counted.url, 2)
        with refused("not_host"):
            await bo.act("start")
        lines = (await ann.request("GET", "metrics")).text.splitlines()
    expected = {"wordmeadow_open_rooms 1.0", "wordmeadow_actions_total 3.0"}
    assert {*expected, 'wordmeadow_refusals_total{reason="refusal.not_host"} 1.0'} <= set(lines)
