"""Setting up a game: who sits at the table, and on what terms."""
