import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from tests.kits.printing import AWKWARD, FORMATS, field_pages, letters, order, pieces, read, spelt, titled
from tests.kits.reading import Area
from tests.support.refusals import refused
from wordmeadow.kits.field import boards
from wordmeadow.kits.field.kit import field_kit
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.rules.field.key import STARTER_WORDS, deal_key

ROLES = ("A", "B", "Neutral", "Stop")


def cards(pages):
    """Each word card's number, word and label."""
    return [
        (number.text, spelt(word), label.text) for _, (number, *word, label) in pieces(pages, "Word cards")
    ]


def key_on(page, size=3):
    """Each cell's number, word and role."""
    outlines = [each.area for each in page.drawings if not each.segments and each.area.size[0] > 150 / size]
    cells = [page.within(outline) for outline in outlines]
    return [(number.text, spelt(word), role.text) for *word, number, role in cells]


@pytest.fixture(scope="module")
def usual():
    kit = field_kit(order())
    return read(kit.players), read(kit.keys)


def test_f5_the_usual_kit_has_the_starter_board_for_practice_and_three_fresh_ones(usual):
    players, keys = usual
    assert cards(players)[:9] == [(str(n), word, "Practice board") for n, word in enumerate(STARTER_WORDS, 1)]
    assert " ".join(role for *_, role in key_on(keys[0])) == "A B Neutral A B Stop A B Neutral"
    assert len({word for _, word, _ in cards(players)[9:]}) == 27
    assert len({tuple(role for *_, role in key_on(page)) for page in keys}) == 4


@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_f16_players_get_nine_cards_marks_that_cover_them_and_an_empty_record(paper, large):
    players, _ = field_pages(paper, large, words=AWKWARD)
    assert [number for number, *_ in cards(players)] == list("123456789")
    marks = pieces(players, "Reveal marks")
    names = Counter(line.text for _, lines in marks for line in lines)
    assert names == {"Team A": 3, "Team B": 3, "Neutral": 2, "Stop card": 1}
    assert len({cell.size for cell, _ in marks + pieces(players, "Word cards")}) == 1

    [record] = titled(players, "Record of guesses")
    assert "Team Clue/count Guess Role/result" in record.text
    ruling = max(record.drawings, key=lambda each: len(each.segments) * each.area.size[1])
    rules = [line for line in ruling.segments if line.top == line.bottom]
    assert len(rules) >= 8
    assert not record.within(Area(*rules[0][:2], *rules[-1][2:]))


def test_every_board_has_a_record_of_its_own(usual):
    players, _ = usual
    records = " ".join(page.text for page in titled(players, "Record of guesses"))
    assert [records.count(label) for label in {label for *_, label in cards(players)}] == [1] * 4


def test_f17_each_key_has_its_own_sheet_and_the_citrus_example_is_on_the_starter_key_alone(usual):
    players, keys = usual
    assert [page.title for page in keys] == ["Host key"] * 4
    assert ["citrus" in page.text for page in keys] == [True, False, False, False]
    assert not re.search("citrus|Host key|Seed", " ".join(page.text for page in players))


@pytest.mark.parametrize("size", [3, 5])
def test_f17_the_players_sheets_are_the_same_bytes_for_two_different_keys(monkeypatch, size):
    def printed(chance):
        monkeypatch.setattr(boards, "deal_key", lambda size, _: deal_key(size, Random(chance)))
        kit = field_kit(order(), boards=1, size=size, practice=False)
        return as_pdf(kit.players, "Kit"), read(kit.keys)[0].text

    (players, key), (other_players, other_key) = printed(1), printed(5)
    assert key != other_key
    assert size == 3 or ("Team A begins" in key) != ("Team A begins" in other_key)
    assert players == other_players


@pytest.mark.parametrize("size", [3, 5])
@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_f17_the_fold_covers_the_key_and_the_seed_and_leaves_the_label(paper, large, size):
    players, [key] = field_pages(paper, large, size=size, words=AWKWARD)
    [fold] = [each.segments[0].top for each in key.drawings if each.dashed]
    edge = 2 * fold - key.area.bottom
    showing = [line.text for line in key.lines if line.area.top < edge + 2]
    label = cards(players)[0][2]
    assert showing[1:] == ["Host key", label, "For the host and the two captains only. Keep it folded."]
    assert all(line.area.bottom < fold for line in key.lines if line.text in ROLES)
    assert "Seed: meadow" in key.text


@pytest.mark.parametrize("size", [3, 5])
@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_f18_the_rules_fit_on_one_page_at_a_readable_size(paper, large, size):
    [rules] = titled(field_pages(paper, large, size=size, words=AWKWARD)[0], "How to play")
    assert ("from 1 to 3" in rules.text, "“unlimited”" in rules.text) == (size == 3, size == 5)
    last = rules.lines[-1]
    assert last.text.endswith("child.")
    assert last.size >= (15 if large else 11)


@pytest.mark.parametrize("size", [3, 5])
@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_every_word_lies_inside_its_card_and_is_on_the_key_in_the_same_place(paper, large, size):
    players, [key] = field_pages(paper, large, size=size, words=AWKWARD)
    for cell, lines in pieces(players, "Word cards"):
        assert all(cell.holds(line.area, margin=2) for line in lines)
        assert not any(one.area.meets(other.area) for one, other in combinations(lines, 2))
    assert {word for _, word, _ in cards(players)} >= set(map(letters, AWKWARD))
    assert [cell[:2] for cell in key_on(key, size)] == [card[:2] for card in cards(players)]


def test_f19_a_large_key_gives_nine_cards_to_the_team_that_begins_and_there_are_marks_for_either():
    players, [key] = field_pages(size=5)
    first, second = "AB" if "Team A begins" in key.text else "BA"
    assert Counter(role for *_, role in key_on(key, 5)) == {first: 9, second: 8, "Neutral": 7, "Stop": 1}
    marks = Counter(lines[0].text for _, lines in pieces(players, "Reveal marks"))
    assert marks == {"Team A": 9, "Team B": 9, "Neutral": 7, "Stop card": 1}


def test_each_label_matches_one_key_with_the_same_words():
    players, keys = field_pages(boards=2, tables=2)
    on_keys = [(number, word, page.lines[2].text) for page in keys for number, word, _ in key_on(page)]
    assert on_keys == cards(players)
    assert len({label for *_, label in on_keys}) == 4


def test_large_print_breaks_a_long_word_and_does_not_shrink_it():
    words = [word for _, (_, *word, _) in pieces(field_pages("a4", True, words=AWKWARD)[0], "Word cards")]
    [long] = [word for word in words if spelt(word) == AWKWARD[1]]
    assert [line.size >= 16 for line in long] == [True, True]


def test_words_repeat_only_between_boards_and_only_once_the_deck_is_spent():
    wanted = order()
    fresh = len(wanted.words) // 25
    dealt = [board.words for board in boards.deal_boards(wanted, None, fresh + 2, 5)]
    assert len({word for words in dealt[:fresh] for word in words}) == fresh * 25
    assert {len(set(words)) for words in dealt} == {25}


def test_a_kit_that_cannot_be_made_is_refused_with_the_cause():
    with refused("print.no_boards"):
        field_kit(order(), boards=0, practice=False)
    with refused("print.practice_is_small"):
        field_kit(order(), size=5)
    with refused("print.too_few_words"):
        field_kit(order(AWKWARD), boards=2)
