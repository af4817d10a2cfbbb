"""The next game: who would play it, and with which words."""
