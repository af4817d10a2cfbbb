from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from tests.kits.printing import AWKWARD, FORMATS, order, pieces, read, spelt, titled
from wordmeadow.kits.pdf import as_pdf
from wordmeadow.kits.together import kit as making
from wordmeadow.kits.together.kit import together_kit
from wordmeadow.rules.together.keys import are_fair, deal_keys


@cache
def pages(paper="a4", large=False, tables=1):
    kit = together_kit(order(AWKWARD, top_up=True, paper=paper, large=large, tables=tables), boards=1)
    return read(kit.players), read(kit.keys)


def key_on(page):
    """Each cell's word and role."""
    outlines = [each.area for each in page.drawings if not each.segments and each.area.size[0] > 30]
    return [(spelt(word), role.text.lower()) for *word, _, role in map(page.within, outlines)]


def test_f20_each_side_has_a_sheet_of_its_own_and_the_two_keys_overlap_as_they_should():
    players, keys = pages()
    assert [page.title for page in keys] == ["Side A’s key", "Side B’s key"]
    cards = [spelt(word) for _, (_, *word, _) in pieces(players, "Word cards")]
    assert [[word for word, _ in key_on(page)] for page in keys] == [cards, cards]
    assert are_fair({side: [role for _, role in key_on(page)] for side, page in zip("AB", keys, strict=True)})


def test_f20_nothing_but_a_sides_own_sheet_changes_with_its_key_and_no_sheet_has_the_seed(monkeypatch):
    def printed():
        kit = together_kit(order(seed="secret"), boards=1)
        assert not any("secret" in page.text for page in read(kit.keys))
        return [as_pdf(sheets, "Kit") for sheets in (kit.players, kit.keys[:1], kit.keys[1:])]

    before = printed()
    monkeypatch.setattr(making, "deal_keys", lambda rng: {**(keys := deal_keys(rng)), "B": keys["B"][::-1]})
    assert [old == new for old, new in zip(before, printed(), strict=True)] == [True, True, False]


@pytest.mark.parametrize(("paper", "large"), FORMATS)
def test_the_fold_covers_a_key_and_leaves_whose_it_is(paper, large):
    _, (_, key) = pages(paper, large)
    [fold] = [each.segments[0].top for each in key.drawings if each.dashed]
    showing = [line.text for line in key.lines if line.area.top < 2 * fold - key.area.bottom + 2]
    assert (showing[1], showing[3:]) == ("Side B’s key", ["For side B only. Keep it folded."])
    assert all(line.area.bottom < fold for line in key.lines if line.text in ("Target", "Neutral", "Stop"))


@pytest.mark.parametrize("large", [False, True])
def test_f21_there_is_a_mark_to_cover_each_target_and_enough_small_ones_for_each_direction(large):
    players, _ = pages("letter", large)
    marks = pieces(players, "Marks for guessed cards")
    assert Counter(spelt(lines) for _, lines in marks) == {"Found": 15, "Atried": 10, "Btried": 10}
    assert len({cell.size for cell, _ in marks[:15] + pieces(players, "Word cards")}) == 1


def test_f22_the_record_counts_the_turns_of_each_difficulty():
    [record] = titled(pages()[0], "Turns and guesses")
    assert "7 last if hard 8 last if standard 9 10 last if easy 11 Last chance" in record.text


@pytest.mark.parametrize(
    ("paper", "large", "tables"), [*((*form, 1) for form in FORMATS), ("letter", False, 2)]
)
def test_f18_the_rules_fit_one_page_and_no_text_meets_other_text_or_the_edge(paper, large, tables):
    players, keys = pages(paper, large, tables)
    for rules in titled(players, "How to play"):
        assert rules.lines[-1].text.endswith("too.")
        assert rules.lines[-1].size >= (15 if large else 11)
    for page in players + keys:
        assert all(page.area.holds(mark.area, margin=10) for mark in page.lines + page.drawings), page.title
        assert not [(a.text, b.text) for a, b in combinations(page.lines, 2) if a.area.meets(b.area)]
