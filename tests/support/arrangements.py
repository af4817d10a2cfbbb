"""Making Clover attempts with a chosen number of cards right."""

from wordmeadow.rules.clover.cards import Placement, turned


def with_right(layout, right):
    """The layout with all but its first `right` cards turned once too far."""
    return tuple(Placement(card, (turns + (slot >= right)) % 4) for slot, (card, turns) in enumerate(layout))


def layout_from(square, cards):
    """What a solver would find if they could see the maker's square."""
    lying = {turned(tuple(card), turns): (at, turns) for at, card in enumerate(cards) for turns in range(4)}
    return tuple(Placement(*lying[tuple(card)]) for card in square)
