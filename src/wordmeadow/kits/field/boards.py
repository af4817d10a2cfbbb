"""Dealing a table's boards."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256

from wordmeadow.kits.order import Order
from wordmeadow.rules.field.key import STARTER_KEY, Key, Size, deal_key
from wordmeadow.rules.field.variants import BY_SIZE
from wordmeadow.words.languages import DEFAULT

# Not A or B, which could be taken for a team.
_LETTERS = "CDEFGHJKLMNPRTVWXY"


@dataclass(frozen=True, slots=True)
class Board:
    """All that the players' sheets are drawn from. It has no key, so they cannot show one (F17)."""

    words: tuple[str, ...]
    number: int | None
    """None for the practice board."""
    label: str


def practice_board(order: Order) -> Board:
    return Board(order.starter.words, None, order.text.say("paper.practice_board"))


def _labelled(order: Order, words: tuple[str, ...], number: int) -> Board:
    """The label follows from the words alone, and tells this board from those of other kits."""
    digest = sha256("\n".join(words).encode()).digest()
    code = f"{_LETTERS[digest[0] % len(_LETTERS)]}{10 + int.from_bytes(digest[1:4]) % 90}"
    return Board(words, number, order.text.say("paper.board", number=number, code=code))


def deal_boards(order: Order, table: int | None, count: int, size: Size) -> Iterator[Board]:
    """No word comes up twice, unless the boards need more words than even a deck has."""
    cards = BY_SIZE[size].cards
    pool = order.pool(min(count * cards, len(order.deck or DEFAULT.decks["deck"])), table)
    chance, left = order.chance("reshuffle", table or 1), pool
    for number in range(1, count + 1):
        if len(left) < cards:
            left = chance.sample(pool, len(pool))
        yield _labelled(order, tuple(left[:cards]), number)
        left = left[cards:]


def key_for(order: Order, table: int | None, board: Board, size: Size) -> Key:
    if board.number is None:
        return STARTER_KEY
    # The words join the seed, so that a seed used again with other words does not repeat its keys.
    return deal_key(size, order.chance("key", table or 1, board.number, board.words))
