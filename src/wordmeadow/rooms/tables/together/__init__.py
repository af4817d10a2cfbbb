"""Field together in a room."""
