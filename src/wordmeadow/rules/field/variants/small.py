"""The usual field: nine cards (F1, F2, F4, F6, F8)."""

from wordmeadow.rules.field.variants.variant import Variant

SMALL = Variant(
    size=3,
    shares=(3, 3, 2),
    may_begin=("A",),
    most_players=8,
    numbers=(1, 2, 3),
    wrong_number="small_number",
    least_guesses=0,
    bonus_guesses=0,
)
