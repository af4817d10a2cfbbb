"""People, seats, the table and its history. Pure: time, chance and word lists are passed in."""
