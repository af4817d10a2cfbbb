"""The dailies: one puzzle a day of each game, the same for everyone on a server."""
