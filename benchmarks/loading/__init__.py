"""How long a room's link takes to open over a slow network."""
