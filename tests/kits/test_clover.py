import re
from collections import defaultdict
from itertools import combinations

import pytest

from tests.kits.printing import AWKWARD, FORMATS, clover_pages, letters, order, pieces, read, spelt, titled
from tests.support.refusals import refused
from wordmeadow.kits.clover.kit import clover_kit
from wordmeadow.words.languages import DEFAULT


def keywords(pages):
    cards = [lines for _, lines in pieces(pages, "Keyword cards")]
    return [spelt(line for line in lines if line.turn == edge) for lines in cards for edge in range(4)]


@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_c2_every_keyword_lies_inside_its_card_along_its_own_edge(paper, large):
    pages = clover_pages(paper, large, words=AWKWARD)
    for card, lines in pieces(pages, "Keyword cards"):
        assert {line.turn for line in lines} == {0, 1, 2, 3}
        assert not any(one.area.meets(other.area) for one, other in combinations(lines, 2))
        for line in lines:
            assert card.holds(line.area, margin=1.5)
            edge = ("top", "right", "bottom", "left")[line.turn]
            assert abs(getattr(card, edge) - getattr(line.area, edge)) < card.size[0] / 6
    assert set(keywords(pages)) >= set(map(letters, AWKWARD))


@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_c3_the_cards_are_square_and_the_same_size_as_a_boards_four_slots(paper, large):
    pages = clover_pages(paper, large, words=AWKWARD)
    side = 62 if large else 46
    assert {card.size for card, _ in pieces(pages, "Keyword cards")} == {(side, side)}
    board = titled(pages, "Player’s board")[0]
    assert [slot.size for slot in board.cells(dashed=False)] == [(side, side)] * 4
    assert [(line.text, line.turn) for line in board.lines if line.text.isdigit()] == [
        (str(leaf + 1), leaf) for leaf in range(4)
    ]


@pytest.mark.parametrize(("players", "decoys", "cards"), [(2, 1, 20), (5, 3, 70)])
def test_there_is_a_board_for_each_player_and_enough_of_the_rest_to_play_twice(players, decoys, cards):
    pages = clover_pages(players=players, decoys=decoys)
    assert len(keywords(pages)) == len(set(keywords(pages))) == 4 * cards
    assert len(titled(pages, "Player’s board")) == players
    assert len(pieces(pages, "Layout slips")) >= 2 * players
    assert len(pieces(pages, "Spare clue strips")) >= 4 * players


def test_c2_the_whole_deck_is_220_cards_with_no_keyword_twice():
    printed = keywords(read(clover_kit(order(), players=2, whole_deck=True)))
    assert len(printed) == len(set(printed)) == 880
    assert set(printed) <= set(map(letters, DEFAULT.decks["deck"]))


@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_c6_a_slip_folds_over_the_layout_and_leaves_the_name(paper, large):
    page = titled(clover_pages(paper, large, words=AWKWARD), "Layout slips")[0]
    slip = next(page.cells())
    fold = next(each.segments[0].top for each in page.drawings if each.dashed and len(each.segments) == 1)
    edge = 2 * fold - slip.bottom
    boxes = [box for box in page.cells(dashed=False) if slip.holds(box)]
    assert [edge < box.top < box.bottom < fold for box in boxes] == [True] * 4
    assert [line.text for line in page.within(slip) if line.area.top < edge] == ["Made by"]


@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_the_rules_the_variants_and_the_example_are_on_one_readable_page(paper, large):
    [rules] = titled(clover_pages(paper, large, words=AWKWARD), "How to play")
    for point in ("6 points", "1 point for each right card", "2 to 4 decoys", "puzzle night", "“Breakfast”"):
        assert point in rules.text
    assert rules.lines[-1].size >= (15 if large else 10.5)


def test_c22_the_records_sheet_has_a_place_for_each_number_of_players_and_decoys():
    [records] = titled(clover_pages(), "Records")
    assert "1 decoy 2 decoys 3 decoys 4 decoys" in records.text
    assert re.findall(r"of (\d+)", records.text) == [str(6 * n) for n in range(2, 7) for _ in range(4)]


@pytest.mark.parametrize(("players", "chosen", "makers"), [(9, 6, 6), (8, 12, 8), (3, 2, 3)])
def test_c26_a_big_table_has_boards_cards_and_records_for_its_makers(players, chosen, makers):
    pages = read(clover_kit(order(), players=players, makers=chosen))
    assert len(titled(pages, "Player’s board")) == makers
    assert len(set(keywords(pages))) == 2 * makers * 20
    assert ("waited longest" in titled(pages, "How to play")[0].text) == (players > 6)
    if players > 6:
        assert set(re.findall(r"of (\d+)", titled(pages, "Records")[0].text)) == {str(6 * makers)}


@pytest.mark.parametrize(("paper", "large"), [("a4", False), ("letter", True)])
def test_c27_a_short_list_is_printed_in_packets_that_hold_no_word_twice(paper, large):
    words = DEFAULT.decks["deck"][:25]
    pages = read(clover_kit(order(words, paper=paper, large=large), players=7, makers=2, repeat_words=True))
    packets = defaultdict(list)
    for _, lines in pieces(pages, "Keyword cards"):
        marks = [line for line in lines if len(line.text) == 1]
        [letter] = {line.text for line in marks}
        assert sorted(line.turn for line in marks) == [0, 1, 2, 3]
        packets[letter] += [line.text for line in lines if len(line.text) > 1]
    assert [(len(packet), len(set(packet))) for packet in packets.values()] == [(20, 20)] * 4
    assert {word for packet in packets.values() for word in packet} == set(words)
    [rules] = titled(pages, "How to play")
    assert "same packet" in rules.text
    assert rules.lines[-1].size >= (14 if large else 10.5)


def test_c27_a_list_that_cannot_fill_one_packet_is_refused():
    with refused("print.too_few_words"):
        clover_kit(order(DEFAULT.decks["deck"][:23]), decoys=2, repeat_words=True)
