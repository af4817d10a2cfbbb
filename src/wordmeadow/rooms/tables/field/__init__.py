"""Field in a room."""
