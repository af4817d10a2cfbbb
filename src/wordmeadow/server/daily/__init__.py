"""The dailies: one puzzle a day of each game in each language, the same for everyone on a server."""
