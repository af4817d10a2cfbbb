from collections import Counter

import pytest

from tests.support.refusals import refused
from wordmeadow.rules.field.key import STARTER_KEY, STARTER_WORDS

THREE = ["Ann", "Bo", "Cy"]
KEY = {"roles": list(STARTER_KEY.roles), "begins": "A"}
PERFECT_GAME = [4, "go_on"] * 3
STOP, STRIKE, END = ({"type": name} for name in ("stop", "strike", "end"))


@pytest.fixture
def ask(parties, server):
    phone = parties.client(server.url)
    return lambda route, **body: phone.call("POST", f"api/companion/{route}", json=body)


@pytest.fixture
def score(ask):
    async def view(*steps, **game):
        return (await ask("clover", **{"players": THREE, "first": 1, "steps": steps} | game))["view"]

    return view


@pytest.fixture
def record(ask):
    async def view(*steps, **game):
        return (await ask("field", **{"words": STARTER_WORDS, "key": KEY, "steps": steps} | game))["view"]

    return view


def give(word="citrus", number=1):
    return {"type": "give", "word": word, "number": number}


def reveal(card):
    return {"type": "reveal", "card": card}


async def test_c26_six_of_a_big_table_present_and_those_who_waited_come_next(score):
    nine = list("ABCDEFGHI")
    view = await score(*[4, "go_on"] * 6, players=nine, first=5)
    assert [line["maker"] for line in view["lines"]] == list("FABCDE")
    assert (view["total"], view["highest_total"], view["solvers_only"]) == (36, 36, list("GHI"))
    later = await score(players=["New", *"abcdefghi"], first=None, makers=4, rota=view["rota"])
    assert {line["maker"] for line in later["lines"]} == {*"ghi", "New"}


async def test_c26_c27_each_way_to_play_has_its_own_records(score):
    records, seven = [], list("ABCDEFG")
    for game in ({}, {"short_list": True}, {"players": seven, "makers": 3}, {"players": seven, "makers": 2}):
        view = await score(*[4, "go_on"] * game.get("makers", 3), records=records, **game)
        assert view["comparison"]["standing"] == "first"
        records = view["records"]


async def test_c15_c20_presenting_and_the_final_say_pass_to_the_left(score):
    view = await score()
    assert [line["maker"] for line in view["lines"]] == ["Bo", "Cy", "Ann"]
    assert (view["final_say"], view["stand_in"]) == ("Cy", "Ann")
    assert (await score(4, "go_on"))["final_say"] == "Ann"


async def test_c5_lots_are_drawn_once_and_kept_in_the_game(ask):
    answers = [await ask("clover", players=[" Ann ", "Bo"]) for _ in range(30)]
    assert {answer["game"]["first"] for answer in answers} == {0, 1}
    assert await ask("clover", **answers[0]["game"]) == answers[0]


async def test_c17_c19_only_a_perfect_first_attempt_scores_six(score):
    view = await score(4, "go_on", 2, 4, "go_on", 0, 3, "go_on")
    assert [line["points"] for line in view["lines"]] == [6, 4, 3]
    assert (view["total"], view["highest_total"]) == (13, 18)


async def test_c24_only_the_remade_puzzle_scores(score):
    view = await score(4, "remake", 1, 2)
    assert (view["lines"][0]["remakes"], view["total"]) == (1, 2)


async def test_c22_a_total_is_compared_only_with_games_of_its_kind(score):
    records = (await score(4, "go_on", 4, "go_on", 0, 0, "go_on"))["records"]
    better = await score(*PERFECT_GAME, records=records)
    assert better["comparison"] == {"standing": "record", "previous": 12}
    assert (await score(*PERFECT_GAME, records=better["records"]))["comparison"]["standing"] == "tie"
    harder = await score(*PERFECT_GAME, records=records, decoys=2)
    assert [(each["decoys"], each["best"]) for each in harder["records"]] == [(1, 12), (2, 18)]
    assert (await score(*PERFECT_GAME[:-1], records=records))["records"] == records


async def test_c25_puzzle_night_has_no_points_and_no_record(score):
    view = await score(*PERFECT_GAME, puzzle_night=True)
    assert (view["total"], view["records"], view["comparison"]) == (None, [], None)
    assert [line["points"] for line in view["lines"]] == [None] * 3


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ({"players": ["Ann"]}, "clover_players"),
        ({"players": list("ABCDEFGHIJKLM")}, "clover_players"),
        ({"players": ["Ann", "ANN"]}, "name_taken"),
        ({"players": ["Ann", " "]}, "empty_name"),
        ({"players": ["Ann", "x" * 99]}, "long_name"),
        ({"first": -1}, "no_such_seat"),
        ({"decoys": 5}, "decoys"),
        ({"steps": [5]}, "right_cards"),
        ({"steps": [2, 1]}, "right_cards"),
        ({"steps": [1, 2, 3]}, "no_attempt_left"),
        ({"steps": [1, "go_on"]}, "not_revealed"),
        ({"steps": [*PERFECT_GAME, "remake"]}, "game_over"),
        ({"steps": ["remake"], "remedy": False}, "companion.no_remedy"),
        ({"steps": ["skip"]}, "bad_message"),
        ({"steps": ["remake"] * 301}, "bad_message"),
    ],
)
async def test_a_game_of_clover_that_breaks_a_rule_is_refused(score, game, reason):
    with refused(reason):
        await score(**game)


@pytest.mark.parametrize(("size", "shares"), [(3, [1, 2, 3, 3]), (5, [1, 7, 8, 9])])
async def test_f2_f3_a_fresh_key_is_dealt_and_left_out_of_what_the_table_sees(ask, size, shares):
    answers = [await ask("field", size=size) for _ in range(5)]
    keys = {tuple(answer["game"]["key"]["roles"]) for answer in answers}
    assert len(keys) > 1
    assert all(sorted(Counter(key).values()) == shares for key in keys)
    assert (answers[0]["view"]["key"], set(answers[0]["view"]["revealed"])) == (None, {None})
    assert await ask("field", **answers[0]["game"]) == answers[0]


async def test_f13_f15_a_game_is_recorded_to_its_end_and_then_shows_the_key(record):
    view = await record(give("nature", 3), reveal(0), reveal(6), STOP, give("sour"), reveal(3))
    assert (view["winner"], view["key"]) == ("A", KEY["roles"])
    assert [(row["team"], row["card"]) for row in view["record"]] == [
        ("A", 0),
        ("A", 6),
        ("A", None),
        ("B", 3),
    ]


async def test_f12_a_second_strike_ends_the_turn(record):
    assert (await record(give(), STRIKE))["turns"][-1]["team"] == "A"
    assert (await record(give(), STRIKE, give(), STRIKE))["turns"][-1]["team"] == "B"


async def test_f12_a_struck_clue_is_refused_but_an_old_game_that_has_one_still_opens(record):
    with refused("struck_clue"):
        await record(give(), STRIKE, give() | {"checked": True})
    assert (await record(give(), STRIKE, give()))["phase"] == "guessing"


async def test_f14_a_game_that_ends_early_has_no_winner(record):
    view = await record(give(), END)
    assert (view["phase"], view["winner"]) == ("over", None)


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ({"words": ["river", "moon"]}, "companion.word_count"),
        ({"words": ["x" * 41] * 9}, "companion.long_word"),
        ({"key": {"roles": ["A"] * 9}}, "companion.bad_key"),
        ({"size": 5}, "companion.bad_key"),
        ({"size": 4}, "bad_message"),
        ({"steps": [give(" ")]}, "empty_clue"),
        ({"steps": [give(number=4)]}, "small_number"),
        ({"steps": [give(), reveal(9)]}, "no_such_card"),
        ({"steps": [give(number=2), reveal(0), reveal(0)]}, "already_revealed"),
        ({"steps": [give(number=2), reveal(0), STRIKE]}, "challenge_too_late"),
        ({"steps": [give(), reveal(5), give()]}, "game_over"),
    ],
)
async def test_a_game_of_field_that_breaks_a_rule_is_refused(record, game, reason):
    with refused(reason):
        await record(**game)


@pytest.mark.parametrize(
    ("game", "clue", "words", "verdict"),
    [
        ("clover", "breakfast", ["bread", "morning"], "ok"),
        ("clover", "baker", ["bake", "morning"], "illegal"),
        ("clover", "baker", ["bread", "morning", "bake"], "doubtful"),
        ("field", "moonlight", STARTER_WORDS, "illegal"),
        ("field", "citrus", [], "ok"),
    ],
)
async def test_b3_the_judge_rules_on_a_disputed_clue(ask, game, clue, words, verdict):
    assert (await ask("judge", game=game, clue=clue, words=words))["verdict"] == verdict


@pytest.mark.parametrize(
    ("game", "clue", "words", "reason"),
    [
        ("clover", "", ["bread", "morning"], "empty_clue"),
        ("clover", "toast", ["bread", " "], "companion.two_keywords"),
        ("clover", "toast", ["bread"] * 9, "companion.six_others"),
        ("field", "toast", ["bread"] * 26, "companion.too_many_showing"),
        ("chess", "toast", [], "bad_message"),
    ],
)
async def test_a_dispute_that_cannot_be_judged_is_refused(ask, game, clue, words, reason):
    with refused(reason):
        await ask("judge", game=game, clue=clue, words=words)
