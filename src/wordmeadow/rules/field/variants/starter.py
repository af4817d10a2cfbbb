"""The fixed board for learning (F5)."""

from dataclasses import replace

from wordmeadow.rules.field.variants.small import SMALL

STARTER = replace(
    SMALL,
    words=("river", "moon", "chair", "lemon", "clock", "bridge", "forest", "candle", "snow"),
    roles=("A", "B", "neutral", "A", "B", "stop", "A", "B", "neutral"),
)
