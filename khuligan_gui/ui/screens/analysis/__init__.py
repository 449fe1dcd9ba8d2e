"""The analysis of a position that is set up by hand."""
