"""The rows of the records, read and written inside a transaction that the caller holds."""
