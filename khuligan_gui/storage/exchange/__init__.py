"""The export: all the records in one file, to keep or to merge into other records."""
