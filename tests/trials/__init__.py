"""Attempts to break the program. Each is a command; test_trials.py runs a quick form of each."""
