"""The words' language over real requests: rooms, events, shared puzzles, the dailies and the companion."""

from datetime import UTC, datetime

import pytest

from tests.support.daily import answer_to, begin, solve_clover
from tests.support.events import Crowd
from tests.support.refusals import refused
from wordmeadow.words.languages import language_for
from wordmeadow.words.languages.choosing import with_decks

WITHOUT_COMPUTERS = next(language.code for language in with_decks() if not language.sense)


@pytest.fixture
def visitor(parties, server):
    return parties.client(server.url)


def deck(code):
    return set(language_for(code).decks["deck"])


def keywords(cards):
    return {word for card in cards for word in card}


@pytest.mark.parametrize(
    ("wish", "code"), [({}, "en"), ({"language": "fr-CA"}, "fr"), ({"language": "cy"}, "en")]
)
async def test_a_room_begins_in_the_hosts_language_if_that_has_a_deck(visitor, wish, code):
    assert (await visitor.create("Ann", **wish))["room"]["settings"]["language"] == code


async def test_a_puzzle_that_is_written_to_be_sent_needs_no_computers(visitor):
    await visitor.create("Ann", solo="send", language=WITHOUT_COMPUTERS)
    assert visitor["table"]["language"] == WITHOUT_COMPUTERS


async def test_a_shared_puzzle_keeps_its_language(party, visitor):
    two = await party(2, language="es")
    await two.play_clover((4,), (4,))
    ann, made = two.host, two.host["clover"]["debrief"][0]
    link = await ann.call("POST", f"api/rooms/{ann.room}/puzzles", json={"game": 1, "puzzle": made["number"]})
    await visitor.enter((await visitor.call("POST", f"api/puzzles/{link['puzzle']}", json={}))["room"])
    assert visitor["table"]["language"] == "es"
    assert keywords(visitor["clover"]["puzzle"]["cards"]) <= deck("es")


async def test_an_event_begins_in_the_organisers_language_and_changes_it_at_the_next_deal(server):
    async with Crowd(server.url) as crowd:
        organiser = crowd.device()
        organiser.event = (await organiser.call("POST", "api/events", json={"language": "fr"}))["event"]
        assert (await organiser.get())["settings"]["language"] == "fr"
        await crowd.open(4, game="field", language="de")
        await crowd.organiser.do("start")
        player = await next(iter(crowd.people.values())).sit()
        await crowd.organiser.do("configure", language="es", timer=30)
        await player.until(lambda: player["room"]["settings"]["timer"] == 30)
        assert player["table"]["language"] == "de"
        assert set(player["field"]["words"]) <= deck("de")
        await crowd.organiser.do("start", round=2)
        await player.until(lambda: player["table"]["language"] == "es")
        assert set(player["field"]["words"]) <= deck("es")


@pytest.mark.parametrize(
    ("settings", "clue", "reason"),
    [
        ({"game": "clover"}, "allerdings", "judge.ok"),
        ({"game": "field", "board": "starter"}, "sieben", "judge.card_number"),
        ({"game": "field", "board": "together"}, "zwölf", "judge.card_number"),
    ],
)
async def test_a_rooms_judge_reads_the_language_of_its_words(party, settings, clue, reason):
    four = await party(4, language="de", **settings)
    await four.start()
    question = {"type": "judge", "id": "q", "seat": four.host.seat, "clue": clue, "side": 0}
    assert (await four.host.ask(question))["ruling"]["reason"] == reason


async def test_the_companions_judge_reads_the_language_that_it_is_told(visitor):
    dispute = {"game": "clover", "clue": "Hunde", "words": ["Hund", "Brot"]}
    rulings = [
        await visitor.call("POST", "api/companion/judge", json=dispute | wish)
        for wish in ({}, {"language": "de"})
    ]
    assert [ruling["verdict"] == "illegal" for ruling in rulings] == [False, True]


@pytest.mark.parametrize(("path", "wish"), [("api/rooms", {"solo": "clover"}), ("api/daily", {})])
async def test_there_is_no_solo_game_or_daily_where_computers_do_not_play(visitor, path, wish):
    with refused("computers_need_english"):
        await visitor.call("POST", path, json=wish | {"language": WITHOUT_COMPUTERS})


async def test_each_language_has_dailies_of_its_own_and_any_of_them_keeps_the_streak(
    visitor, parties, server
):
    code, day = "de", str(datetime.now(UTC).date())
    await begin(visitor, game="field", day=day, language=code)
    assert set(answer_to(server, visitor)["words"]) <= deck(code)
    await begin(visitor, day=day, language=code)
    assert keywords(visitor["clover"]["puzzle"]["cards"]) <= deck(code)
    await solve_clover(visitor, server)

    own, english = [
        await visitor.call("GET", f"api/daily?day={day}{more}") for more in (f"&language={code}", "")
    ]
    assert (own["games"]["clover"]["score"], own["games"]["clover"]["everyone"]) == (6, {"6": 1})
    assert (english["games"]["clover"]["tried"], english["scores"], english["streak"]) == (False, [], 1)
    friend = parties.client(server.url)
    await friend.enter((await friend.call("POST", f"api/rooms/{visitor.room}/own-try", json={}))["room"])
    assert friend["clover"]["puzzle"]["cards"] == visitor["clover"]["puzzle"]["cards"]
