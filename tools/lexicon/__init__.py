"""Compiles the lexicon that the judge reads. See docs/judge.md."""
