"""The yard: a house of eight opponents, climbed match by match."""
