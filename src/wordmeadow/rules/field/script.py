"""The daily field's clues. They are all written beforehand, and the revealed cards decide which is next."""

from wordmeadow.rules.field.race import Clue, Race

Script = tuple[tuple[Clue, ...], ...]
"""Some lists of clues, best first. Each has a clue for every one of the team's cards alone."""


def next_clue(script: Script, race: Race) -> Clue:
    """The best whose cards are all hidden. Each miss moves on a list, so a clue that failed gives way."""
    revealed = race.revealed
    misses = sum(race.key.roles[card] == "neutral" for card in revealed)
    return next(clue for clue in script[misses % len(script)] if revealed.isdisjoint(clue.meant))
