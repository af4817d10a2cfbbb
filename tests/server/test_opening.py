"""Opening rooms once, finding them again, and one person's try at a puzzle."""

import asyncio

from tests.support.refusals import refused


async def listed(client):
    return [(room["room"], room["alone"]) for room in (await client.call("GET", "api/rooms"))["rooms"]]


async def test_a_repeated_request_opens_one_room_even_if_the_repeats_overlap(parties, server):
    ann, bo = parties.client(server.url), parties.client(server.url)
    await ann.call("GET", "api/hello")

    def create(client, key):
        return client.call("POST", "api/rooms", json={"name": "Ann"}, headers={"idempotency-key": key})

    first, *repeats = await asyncio.gather(*(create(ann, "one") for _ in range(4)))
    assert [*repeats, await create(ann, "one")] == [first] * 4
    assert await listed(ann) == [(first["room"], False)]
    assert first not in (await create(ann, "two"), await create(bo, "one"))


async def test_a_repeated_request_for_another_table_is_announced_once(party):
    (ann,) = await party(1)
    path, headers = f"api/rooms/{ann.room}/another-table", {"idempotency-key": "one"}
    assert await ann.call("POST", path, headers=headers) == await ann.call("POST", path, headers=headers)
    assert [line["notice"] for line in (await ann.sync()).lines].count("notice.another_table") == 1


async def test_no_number_of_games_played_alone_pushes_a_groups_room_off_the_list(party, parties, server):
    ann, _ = await party(2)
    solos = [(await ann.call("POST", "api/rooms", json={"solo": "captain"}))["room"] for _ in range(31)]
    rooms = await listed(ann)
    assert rooms[:2] == [(ann.room, False), (solos[-1], True)]

    friend = await parties.client(server.url).join(solos[0], "Cy")
    assert (await listed(ann))[:2] == [(solos[0], False), (ann.room, False)]
    await friend.act("remove", player=friend.seat)
    assert (await listed(ann))[:2] == [(ann.room, False), (solos[0], True)]
    assert await listed(friend) == []


async def test_a_try_at_the_daily_puzzle_lets_nobody_in_and_gives_each_visitor_their_own(parties, server):
    ann, bo = parties.client(server.url), parties.client(server.url)
    await ann.enter((await ann.call("POST", "api/daily", json={}))["room"])
    await bo.enter(ann.room)
    assert bo["door"]["posed"]
    for action, fields in (
        ("join", {"name": "Bo"}),
        ("join_as_screen", {}),
        ("claim_seat", {"player": ann.seat}),
    ):
        with refused("own_try"):
            await bo.act(action, **fields)

    own = await bo.call("POST", f"api/rooms/{ann.room}/own-try", json={})
    assert own == await bo.call("POST", "api/daily", json={}) != {"room": ann.room}
    await bo.enter(own["room"])
    assert bo["clover"]["puzzle"] == ann["clover"]["puzzle"]


async def test_a_try_at_a_shared_puzzle_leads_to_that_puzzle_and_another_room_to_none(party, parties, server):
    two = await party(2)
    await two.play_clover((4,), (4,))
    sharing = {"game": 1, "puzzle": two.host["clover"]["debrief"][0]["number"]}
    link = await two.host.call("POST", f"api/rooms/{two.host.room}/puzzles", json=sharing)
    cy, di = parties.client(server.url), parties.client(server.url)
    by_link = f"api/puzzles/{link['puzzle']}"
    cys = await cy.call("POST", by_link, json={})
    dis = await di.call("POST", f"api/rooms/{cys['room']}/own-try", json={})
    assert dis == await di.call("POST", by_link, json={}) != cys
    with refused("no_such_puzzle"):
        await di.call("POST", f"api/rooms/{two.host.room}/own-try", json={})
