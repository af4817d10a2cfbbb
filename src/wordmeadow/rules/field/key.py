"""The key, which says whose card is whose (F2, F4, F5, F19). Cards count from 0, by rows."""

from dataclasses import dataclass
from random import Random

from wordmeadow.rules.field.variants import BY_SIZE, DAILY, LARGE, SMALL, STARTER, Variant
from wordmeadow.rules.field.variants.variant import Role as Role
from wordmeadow.rules.field.variants.variant import Size as Size
from wordmeadow.rules.teams import Team, other


@dataclass(frozen=True, slots=True)
class Key:
    roles: tuple[Role, ...]
    begins: Team = "A"

    @property
    def variant(self) -> Variant:
        if len(self.roles) == SMALL.cards:
            return SMALL
        return LARGE if "B" in self.roles else DAILY

    @property
    def size(self) -> Size:
        return self.variant.size


STARTER_WORDS = STARTER.words
STARTER_KEY = Key(STARTER.roles)


def deal_key(size: Size, rng: Random) -> Key:
    return key_for(BY_SIZE[size], rng)


def key_for(variant: Variant, rng: Random) -> Key:
    """A fresh key. Where either team may begin, lots are drawn (F4, F19)."""
    begins = rng.choice(variant.may_begin) if len(variant.may_begin) > 1 else variant.may_begin[0]
    kinds: list[Role] = [begins, other(begins), "neutral", "stop"]
    return Key(tuple(rng.sample(kinds, variant.cards, counts=[*variant.shares, 1])), begins)


def is_fair(key: Key) -> bool:
    """Whether `deal_key` could have dealt it."""
    counts = tuple(key.roles.count(role) for role in (key.begins, other(key.begins), "neutral", "stop"))
    variant = BY_SIZE[key.size]
    return counts == (*variant.shares, 1) and key.begins in variant.may_begin
