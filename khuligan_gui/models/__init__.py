"""Qt item models over the shown game and the records."""
