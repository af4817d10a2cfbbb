"""Field's boards, each in a file of its own."""

from wordmeadow.rules.field.variants.daily import DAILY
from wordmeadow.rules.field.variants.large import LARGE
from wordmeadow.rules.field.variants.small import SMALL
from wordmeadow.rules.field.variants.starter import STARTER
from wordmeadow.rules.field.variants.variant import Size, Variant

__all__ = ["BY_SIZE", "DAILY", "LARGE", "SMALL", "STARTER", "Variant"]

BY_SIZE: dict[Size, Variant] = {variant.size: variant for variant in (SMALL, LARGE)}
