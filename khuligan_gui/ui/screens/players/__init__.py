"""Who is at the table, while a game is on."""
