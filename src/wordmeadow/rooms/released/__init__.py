"""What keeps released formats working. Here, and only here, games are named outside their own folders."""
