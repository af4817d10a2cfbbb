"""What a room remembers of its games: entries, records and exports."""
