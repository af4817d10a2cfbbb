from typer.testing import CliRunner

from tests.kits.reading import pages_of
from wordmeadow.cli.kit import command as kit
from wordmeadow.cli.together.check import judge
from wordmeadow.words.languages import DEFAULT


def test_the_kit_can_keep_the_sides_keys_in_a_file_of_their_own(tmp_path):
    table, keys = tmp_path / "table.pdf", tmp_path / "keys.pdf"
    arguments = ["together", "--out", str(table), "--keys", str(keys), "--boards", "2"]
    assert CliRunner().invoke(kit, arguments).exit_code == 0
    assert [page.title for page in pages_of(keys.read_bytes())] == ["Side A’s key", "Side B’s key"] * 2
    assert not [page for page in pages_of(table.read_bytes()) if "key" in page.title]


def test_f21_clues_are_judged_for_25_cards_however_few_still_show():
    assert judge("24", ["river"], DEFAULT, None, None).verdict == "illegal"
    assert judge("26", ["river"], DEFAULT, None, None).verdict == "ok"
