"""The dailies: which days there are, one try at each, and scores that are counted once."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, date, datetime, timedelta
from random import Random
from time import time

import msgspec
import pytest

from tests.support.daily import EASY_DAY, answer_to, begin, guess_field, solve_clover
from tests.support.refusals import refused
from tests.support.server import Server
from wordmeadow.cli.database import location
from wordmeadow.rules.clover.deal import deal_puzzle
from wordmeadow.server.daily import days
from wordmeadow.storage.opening import open_store


@pytest.mark.parametrize(
    ("moment", "today"),
    [("09:59", [9, 10]), ("10:00", [9, 10, 11]), ("11:59", [9, 10, 11]), ("12:00", [10, 11])],
)
def test_a_day_lasts_from_the_first_midnight_on_earth_to_the_last(moment, today):
    now = datetime.fromisoformat(f"2026-03-10T{moment}Z").timestamp()
    march = [date(2026, 3, day) for day in range(1, 32)]
    assert [day.day for day in march if days.has_begun(day, now) and not days.has_ended(day, now)] == today


@pytest.mark.parametrize(
    ("played", "streaks"),
    [([], (0, 0)), ([8, 9, 9, 10], (3, 3)), ([8, 9], (2, 2)), ([7, 8], (0, 2)), ([2, 3, 4, 10], (1, 3))],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, streaks):
    assert days.streaks([date(2026, 3, day) for day in played], date(2026, 3, 10)) == streaks


async def test_a_day_that_has_not_begun_or_is_no_day_is_refused(parties, server):
    ann = parties.client(server.url)
    for wish, reason in (
        ({"day": str(datetime.now(UTC).date() + timedelta(days=2))}, "no_such_day"),
        ({"day": "2025-12-31"}, "no_such_day"),
        ({"day": "2026-02-30"}, "bad_message"),
        ({"game": "chess"}, "no_such_puzzle"),
    ):
        with refused(reason):
            await ann.call("POST", "api/daily", json=wish)
    with refused("no_such_day"):
        await ann.call("GET", "api/daily?today=9999-12-31")


async def test_one_try_counts_through_two_tabs_a_crash_and_a_deleted_room(parties, tmp_path):
    with Server(tmp_path) as server:
        ann, bo = parties.client(server.url), parties.client(server.url)
        await ann.call("GET", "api/hello")
        tabs = await asyncio.gather(
            *(ann.call("POST", "api/daily", json={"day": EASY_DAY}) for _ in range(3))
        )
        assert tabs[0] == tabs[1] == tabs[2]
        assert len((await ann.call("GET", "api/rooms"))["rooms"]) == 1
        await begin(ann, day=EASY_DAY)
        assert ann["table"]["posed"] == {"kind": "daily", "day": EASY_DAY, "number": 5}
        await solve_clover(ann, server)
        server.restart()

        await begin(bo, day=EASY_DAY)
        assert bo["clover"]["puzzle"]["cards"] == ann["clover"]["puzzle"]["cards"]
        unfinished = (await bo.call("GET", f"api/daily?day={EASY_DAY}"))["games"]["clover"]
        assert unfinished == {"level": "easy", "tried": True, "score": None, "everyone": None}
        await bo.act("close_game")
        await ann.enter()
        await ann.act("go_on")
        await ann.call("DELETE", f"api/rooms/{ann.room}")
        with refused("daily_tried"):
            await begin(ann, day=EASY_DAY)
        standing = await ann.call("GET", f"api/daily?day={EASY_DAY}")
        assert standing["games"]["clover"]["everyone"] == {"0": 1, "6": 1}
        assert standing["scores"] == [{"game": "clover", "day": EASY_DAY, "score": 6}]
        assert (standing["streak"], standing["longest_streak"]) == (0, 0)


async def test_a_daily_that_the_first_release_stored_stays_that_days_puzzle(parties, tmp_path):
    puzzle = msgspec.to_builtins(deal_puzzle(0, "", [f"word{n}" for n in range(20)], Random(1)))
    puzzle["clues"] = [{"text": text, "verdict": "ok"} for text in ("north", "east", "south", "west")]
    store = await open_store(location(tmp_path, None))
    blob = msgspec.json.encode({"puzzle": puzzle, "maker": "Wordmeadow", "format": 1})
    await store.put_blob("daily:2026-03-10", blob, time() - 60)
    await store.close()
    with Server(tmp_path) as server:
        ann = await begin(parties.client(server.url), day="2026-03-10")
        assert ann["clover"]["puzzle"]["clues"] == ["north", "east", "south", "west"]
    with closing(sqlite3.connect(tmp_path / "wordmeadow.sqlite3")) as db:
        assert db.execute("SELECT min(expires_at) FROM blobs").fetchone()[0] > time() + 10**10


async def test_the_daily_field_gives_the_same_clues_for_the_same_cards_and_counts_turns(parties, server):
    ann, bo, cy = [await begin(parties.client(server.url), game="field") for _ in range(3)]
    roles = answer_to(server, ann)["key"]["roles"]
    assert Counter(roles) == {"A": 9, "neutral": 15, "stop": 1}
    captain = ann["field"]["teams"]["A"]["captain"]
    for action, fields in (("hand_over", {"player": captain}), ("add_guest", {"name": "Di"})):
        with refused("daily_alone"):
            await ann.act(action, **fields)

    own, miss = [card for card, role in enumerate(roles) if role == "A"], roles.index("neutral")
    await guess_field(ann, [miss, own[0], own[1]])
    await guess_field(bo, [own[1], own[0], miss])
    if ann["field"]["phase"] == "guessing" and ann["field"]["may_stop"]:
        await ann.act("stop")
    for each in (ann, bo):
        await each.until(lambda each=each: each["field"]["phase"] == "guessing")
    assert ann["field"]["turns"][-1]["clue"] == bo["field"]["turns"][-1]["clue"]
    assert ann["field"]["turns"][-1]["clue"]["meant"] is ann["field"]["key"] is ann["you"]["key"] is None

    await guess_field(ann, own[2:])
    await guess_field(cy, [roles.index("stop")])
    assert (ann["field"]["winner"], cy["field"]["winner"], cy["field"]["phase"]) == ("A", None, "over")
    turns = len(ann["field"]["turns"])
    standing = await ann.call("GET", f"api/daily?day={ann['table']['posed']['day']}")
    assert (standing["games"]["field"]["everyone"], standing["streak"]) == ({"0": 1, str(turns): 1}, 1)
    assert (await ann.call("GET", f"api/rooms/{ann.room}/games/1/comments"))["comments"]
    assert "lost" in (await cy.request("GET", f"api/rooms/{cy.room}/history.csv")).text


async def test_two_nodes_serve_one_board_and_add_up_its_scores(parties, tmp_path, postgres_url):
    options = ("--database", postgres_url)
    with Server(tmp_path, *options) as first, Server(tmp_path, *options) as second:
        two = await asyncio.gather(*(begin(parties.client(n.url), day=EASY_DAY) for n in (first, second)))
        assert two[0]["clover"]["puzzle"] == two[1]["clover"]["puzzle"]
        for each in two:
            await each.act("end_game")
        other_tab = parties.client(second.url)
        other_tab.cookie = two[0].cookie
        assert (await begin(other_tab, day=EASY_DAY)).room == two[0].room
        await other_tab.act("close_game")
        standing = await other_tab.call("GET", f"api/daily?day={EASY_DAY}")
        assert (standing["games"]["clover"]["everyone"], len(standing["scores"])) == ({"0": 2}, 1)
