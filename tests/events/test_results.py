"""What finished games come to."""

import csv
import io

from tests.support import actions
from tests.support.hall import Hall
from wordmeadow.events import results
from wordmeadow.rules.clover.cards import SIDES, pair


def rows(hall):
    return list(csv.DictReader(io.StringIO(results.as_csv(hall.played).decode("utf-8-sig"))))


def test_the_hard_words_of_clover_are_the_outer_keywords_of_the_cards_that_went_wrong():
    hall = Hall(2).do("start")
    table = hall.tables[1].write_all()
    square = table.game.puzzle.square
    table.attempt(3, 3)
    outer = {word for side in SIDES for word in pair(square, side)} & set(square[3])
    found = results.results(hall.do("end_round").played)
    assert {(each.word, each.wrong, each.tries) for each in found.hard_words} == {(w, 2, 2) for w in outer}
    assert found.totals == (results.EventTotal("clover", 3, 6),)
    assert sorted(row["understood"] for row in rows(hall)) == [""] * 4 + ["no"] * 2 + ["yes"] * 2


def test_c25_puzzle_night_has_no_total():
    hall = Hall(2, puzzle_night=True).do("start")
    hall.tables[1].write_all().attempt(4)
    found = results.results(hall.do("end_round").played)
    assert (found.totals, found.clues) == ((), 8)


def test_b6_a_field_clue_has_one_row_and_stays_its_writers_when_they_have_gone():
    hall = Hall(4, game="field", board="starter").do("start")
    table = hall.tables[1]
    writer, guesser = table.name(table.game.active.captain), table.game.active.guessers[0]
    table.by(table.game.active.captain, actions.GiveClue("nature", 2, (0, 6)))
    table.by(guesser, actions.Reveal(0)).by(guesser, actions.Reveal(8))
    hall.do("remove", person=hall.id(writer)).do("end_round")
    assert [list(row.values()) for row in rows(hall)] == [
        ["1", "1", "field", writer, "nature", "2", "river + forest", "river + snow", "no"]
    ]
    found = results.results(hall.played)
    assert found.totals == (results.EventTotal("field", 1, 2),)
    assert found.hard_words == (results.HardWord("snow", 1, 1),)


def test_together_adds_up_the_targets_of_all_tables():
    hall = Hall(8, game="field", board="together").do("start")
    found = sum(15 - table.finish().games[0].together.to_find for table in hall.tables.values())
    assert results.results(hall.played).totals == (results.EventTotal("together", found, 30),)
    assert len(rows(hall)) == sum(len(table.games[0].together.turns) for table in hall.tables.values())
    assert {row["writer"] for row in rows(hall)} <= {person.name for person in hall.event.people}
