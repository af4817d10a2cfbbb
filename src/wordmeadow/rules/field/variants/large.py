"""The large field (F19)."""

from wordmeadow.rules.field.variants.variant import Variant
from wordmeadow.rules.teams import TEAMS

LARGE = Variant(
    size=5,
    shares=(9, 8, 7),
    may_begin=TEAMS,
    most_players=None,
    numbers=(*range(10), "unlimited"),
    wrong_number="large_number",
    least_guesses=1,
    bonus_guesses=1,
)
