"""The club’s book: people, games, evenings, high scores and the dice."""
