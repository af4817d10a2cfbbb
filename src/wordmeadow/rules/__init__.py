"""The rules of both games: standard library only, with no clock and no I/O."""
