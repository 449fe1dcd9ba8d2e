"""Trials of what was built. check.py runs them."""
