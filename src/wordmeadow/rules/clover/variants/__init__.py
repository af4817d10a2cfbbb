"""More ways to play Clover, each in a file of its own. A game may be of several at once."""
