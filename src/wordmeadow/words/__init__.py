"""Decks, word lists, the clue judge and word sense."""
