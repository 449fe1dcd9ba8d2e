"""A tournament: who sits where, what each table gives, and who leads."""
