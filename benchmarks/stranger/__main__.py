"""Print the words that `embed.py` needs: the deck, and every clue that the computer may give."""

from wordmeadow.bots.knowledge import sense_of
from wordmeadow.words.languages import DEFAULT

if __name__ == "__main__":
    print("\n".join([*DEFAULT.decks["deck"], *sense_of(DEFAULT).plain_words()]))
