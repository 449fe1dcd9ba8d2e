"""What is played to learn: the first game, lessons, puzzles and retries."""
