"""Many rooms under one organiser. It is pure, and of its rooms it sees only what their tables see."""
