"""Builds the lexicon of any language but English, from dictionaries and its `morphology.toml`."""
