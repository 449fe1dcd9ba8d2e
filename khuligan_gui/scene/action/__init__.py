"""What moves on the table, and when. Nothing here paints."""
