"""The Print page's and the companion's routes for Field together."""

import pytest

from tests.kits.reading import pages_of
from tests.support.refusals import refused
from tests.support.together import KEYS, WORDS
from wordmeadow.rules.together.keys import are_fair


@pytest.fixture
def phone(parties, server):
    return parties.client(server.url)


def replay(phone, **game):
    return phone.call("POST", "api/companion/together", json=game)


async def test_the_print_page_gives_each_side_a_key_sheet(phone):
    response = await phone.request(
        "POST", "api/kits/pdf", json={"game": "together", "boards": 1, "part": "keys"}
    )
    assert [page.title for page in pages_of(response.content)] == ["Side A’s key", "Side B’s key"]
    with refused("print.too_many_boards"):
        await phone.call("POST", "api/kits/preview", json={"game": "together", "boards": 4, "tables": 20})


async def test_f20_the_companion_deals_fair_keys_that_are_in_no_view_and_takes_no_others(phone):
    answer = await replay(phone, difficulty="hard")
    assert are_fair(answer["game"]["keys"])
    assert (answer["view"]["keys"], answer["view"]["turns_left"]) == (None, 8)
    for keys in ({"A": KEYS["A"], "B": KEYS["A"]}, {"A": KEYS["A"]}, {}):
        with refused("companion.bad_key"):
            await replay(phone, keys=keys)


async def test_f21_the_companion_checks_a_guess_against_the_clue_givers_key(phone):
    steps = [
        {"type": "give", "side": "B", "word": "one", "number": 1},
        {"type": "reveal", "side": "A", "card": WORDS.index("ST1")},
        {"type": "stop", "side": "A"},
    ]
    view = (await replay(phone, keys=KEYS, words=WORDS, steps=steps))["view"]
    assert (view["to_find"], view["turns_left"], view["to_move"]) == (14, 8, ["A"])
    with refused("together.not_your_clue"):
        await replay(phone, keys=KEYS, steps=[*steps, steps[0]])
    assert (await replay(phone, keys=KEYS, steps=[{"type": "end"}]))["view"]["outcome"] == "unfinished"
    ruling = await phone.call(
        "POST", "api/companion/judge", json={"game": "together", "clue": "24", "words": []}
    )
    assert ruling["verdict"] == "illegal"
