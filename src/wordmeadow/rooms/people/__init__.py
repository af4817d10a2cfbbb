"""Who is in a room: coming in, changing seats, leaving, hosting, secrets seen, and chat."""
