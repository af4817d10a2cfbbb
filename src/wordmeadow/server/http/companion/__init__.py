"""A real table's game. The phone keeps what has happened, and the rules replay it at every step."""
