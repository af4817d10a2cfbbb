"""The daily field: the large one with no other team, so that every turn is the same guesser's."""

from dataclasses import replace

from wordmeadow.rules.field.variants.large import LARGE

DAILY = replace(LARGE, shares=(9, 0, 15), may_begin=("A",), teams=("A",))
