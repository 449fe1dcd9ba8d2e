"""The dice table: where things lie, how a throw goes, and how it is all painted."""
