"""One evening: its table, its debts and its games."""
