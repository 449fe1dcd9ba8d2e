"""Choosing people and opponents by their portraits, for any screen."""
