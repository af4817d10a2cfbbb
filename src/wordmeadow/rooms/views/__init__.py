"""What a viewer may know of a room, as it is sent. No saved type is sent, and only `you` holds a secret."""
