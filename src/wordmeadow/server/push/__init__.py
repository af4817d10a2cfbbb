"""Web Push: telling a player that a slow room waits for them."""
