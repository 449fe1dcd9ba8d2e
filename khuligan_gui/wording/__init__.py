"""What the program says about a game, in the language in force. No Qt."""
