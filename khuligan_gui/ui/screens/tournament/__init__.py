"""A tournament: its entry, its rounds, its standings and the big screen."""
