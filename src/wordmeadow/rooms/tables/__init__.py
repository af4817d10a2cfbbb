"""The games, as a room holds them: a folder for each kind, and the list of them in `kinds`."""
