"""Carrying over all that can still be read of damaged records."""
