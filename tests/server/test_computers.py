"""Computer players in real rooms."""

import pytest

from tests.support.refusals import refused
from tests.support.server import Server
from tests.support.table import CLUES
from wordmeadow.words.languages import DEFAULT


async def computers_only(parties, url, count, **settings):
    screen = await parties.client(url).create()
    await screen.act("configure", **settings)
    for at in range(count):
        await screen.act("add_computer", strength=("sharp", "steady", "gentle")[at % 3])
    await screen.act("start")
    return screen


async def solve_blindly(client):
    """Two attempts at the puzzle on the table, with whatever cards come first."""
    while client["clover"]["phase"] == "solving":
        loose = [card for card in range(5) if card not in client["draft"]["slots"]]
        for slot in range(4):
            if client["draft"]["slots"][slot] is None:
                await client.act("place", card=loose.pop(), slot=slot, rotation=0)
        draft = client["draft"]
        await client.act("agree", arrangement=[[card, draft["rotations"][card]] for card in draft["slots"]])


async def test_computers_in_every_seat_finish_clover_with_legal_clues(parties, server):
    screen = await computers_only(parties, server.url, 3, decoys=2)
    await screen.until(lambda: screen["clover"]["phase"] == "over")
    assert [puzzle["verdicts"] for puzzle in screen["clover"]["debrief"]] == [["ok"] * 4] * 3
    assert screen["room"]["records"][0]["computers"]


@pytest.mark.parametrize("board", ["starter", "fresh", "large"])
async def test_computers_in_every_seat_finish_field_with_legal_clues(parties, server, board):
    screen = await computers_only(parties, server.url, 4, game="field", board=board)
    await screen.until(lambda: screen["field"]["winner"])
    assert {turn["clue"]["verdict"] for turn in screen["field"]["turns"]} == {"ok"}
    comments = (await screen.call("GET", f"api/rooms/{screen.room}/games/1/comments"))["comments"]
    assert [comment["clue"] for comment in comments] == [
        turn["clue"]["word"] for turn in screen["field"]["turns"]
    ]


async def test_a_restart_in_mid_thought_loses_nothing(tmp_path, parties):
    with Server(tmp_path, "--pace", 0.05) as server:
        screen = await computers_only(parties, server.url, 4, game="field", board="large")
        await screen.until(lambda: screen["field"]["record"])
        server.kill()
        await screen.close()
        told = screen["field"]["record"]
        server.options += ["--pace", "0"]
        server.start()
        await screen.enter()
        await screen.until(lambda: screen["field"]["winner"])
        assert screen["field"]["record"][: len(told)] == told


async def test_beside_people_a_computer_solver_moves_nothing_and_offers_an_idea_when_asked(party):
    ann, bo = await party(2, first="s1")
    await ann.act("add_computer")
    await ann.act("start")
    for client in (ann, bo):
        await client.act("write", clues=CLUES)
    await bo.until(lambda: bo["draft"])
    assert (bo["table"]["final_say"], bo["draft"]["idea"]) == (bo.seat, None)
    await bo.act("ask_idea")
    assert len(await bo.until(lambda: bo["draft"]["idea"])) == 4
    assert bo["draft"]["changes"] == 0


async def test_beside_people_a_computer_guesser_only_points(party):
    four = await party(4, game="field", board="starter")
    await four.host.act("add_computer", team="A", strength="sharp")
    await four.start()
    await four.host.act("give_clue", word="citrus", number=1)
    (point,) = await four[2].until(lambda: four[2].hints)
    assert (point["card"], four[2]["field"]["record"]) == (3, [])


async def test_a_computer_says_when_it_does_not_know_a_word(parties, server):
    ann = await parties.client(server.url).create("Ann", solo="captain")
    await ann.act("give_clue", word="xqzzyv", number=1)
    await ann.until(lambda: ann["field"]["turn"] > 1)
    assert any('"unknown_words":["xqzzyv"]' in frame for frame in ann.frames)


async def test_solo_field_takes_its_size_and_the_other_teams_level(parties, server):
    ann = await parties.client(server.url).create("Ann", solo="captain", board="large", strength="gentle")
    assert len(ann["field"]["words"]) == 25
    assert [seat["computer"] for seat in ann["room"]["seats"]] == [None, "sharp", "gentle", "gentle"]
    with refused("other_options"):
        await parties.client(server.url).create("Ann", solo="guesser", board="together")
    with refused("bad_message"):
        await parties.client(server.url).create("Ann", solo="guesser", strength="mighty")


async def test_c26_c27_computers_make_and_solve_at_a_big_table_with_a_short_list(parties, server):
    ann = await parties.client(server.url).create("Ann")
    words = "\n".join(DEFAULT.decks["deck"][::35][:25]).encode()
    await ann.act(
        "use_words", list=(await ann.call("POST", f"api/rooms/{ann.room}/words", content=words))["list"]
    )
    for _ in range(7):
        await ann.act("add_computer")
    await ann.act("watch", player=ann.seat, watching=True)
    await ann.act("configure", makers=2)
    await ann.act("start")
    await ann.until(lambda: ann["clover"]["phase"] == "over")
    game = ann["clover"]
    assert (len(game["players"]), game["highest_total"], game["short_list"]) == (7, 12, True)
    assert ann["room"]["all_records"][0]["terms"].keys() >= {"makers", "short_list"}


async def test_solo_clover_has_the_computers_puzzle_first_and_then_it_tries_yours(parties, server):
    ann = await parties.client(server.url).create("Ann", solo="clover")
    await ann.act("write", clues=CLUES)
    await ann.until(lambda: ann["draft"])
    with refused("no_computer_solver"):
        await ann.act("ask_idea")
    await solve_blindly(ann)
    await ann.act("go_on")
    await ann.until(lambda: ann["clover"]["phase"] == "reveal")
    assert ann["clover"]["puzzle"]["maker"] == ann.seat
    await ann.act("go_on")
    comments = (await ann.call("GET", f"api/rooms/{ann.room}/games/1/comments"))["comments"]
    assert [comment["own"] for comment in comments] == [True] * 4 + [False] * 4


async def test_the_daily_puzzle_is_the_same_for_everyone_and_is_tried_once(parties, server):
    ann, bo = parties.client(server.url), parties.client(server.url)
    for client in (ann, bo):
        await client.enter((await client.call("POST", "api/daily", json={}))["room"])
    assert ann.room != bo.room
    assert ann["clover"]["puzzle"] == bo["clover"]["puzzle"]
    assert (ann["clover"]["puzzle"]["layout"], ann["you"]["hand"]) == (None, None)
    await solve_blindly(ann)
    await ann.act("go_on")
    assert (ann["clover"]["phase"], ann["room"]["records"]) == ("over", [])
    assert await ann.call("POST", "api/daily", json={}) == {"room": ann.room}


async def test_a_friend_solves_a_shared_puzzle_until_its_room_is_deleted(party, parties, server):
    two = await party(2, first="s1")
    await two.play_clover((4,), (4,))
    ann, made = two.host, two.host["clover"]["debrief"][0]
    link = await ann.call("POST", f"api/rooms/{ann.room}/puzzles", json={"game": 1, "puzzle": made["number"]})
    friend = parties.client(server.url)
    await friend.enter(
        (await friend.call("POST", f"api/puzzles/{link['puzzle']}", json={"name": "Ivy"}))["room"]
    )
    assert friend["clover"]["puzzle"]["layout"] is None
    for slot, (card, rotation) in enumerate(made["layout"]):
        await friend.act("place", card=card, slot=slot, rotation=rotation)
    await friend.act("agree", arrangement=made["layout"])
    assert (friend["clover"]["puzzle"]["points"], friend["room"]["seats"][1]["name"]) == (6, "Ann")
    await ann.call("DELETE", f"api/rooms/{ann.room}")
    with refused("no_such_puzzle"):
        await parties.client(server.url).call("POST", f"api/puzzles/{link['puzzle']}", json={})


async def test_a_computer_that_stops_says_why_and_a_person_cannot_speak_in_its_voice(parties, server):
    captain = await parties.client(server.url).create("Ada", solo="captain")
    await captain.until(lambda: captain["you"]["own"] in captain["field"]["awaited"])
    await captain.act("give_clue", word="zqbjxv", number=1)
    await captain.until(
        lambda: any(line.get("notice") == "bots.stops_unknown_clue" for line in captain.lines)
    )

    guesser = await parties.client(server.url).create("Ben", solo="guesser")
    await guesser.until(lambda: guesser["you"]["own"] in guesser["field"]["awaited"])
    await guesser.act("stop", why="no_link")
    assert not any(
        line.get("details", {}).get("name") == "Ben"
        for line in guesser.lines
        if "bots." in (line.get("notice") or "")
    )
