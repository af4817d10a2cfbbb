"""Computer players in rooms: what they owe, and playing it."""
