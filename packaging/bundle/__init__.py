"""What every system shares: the frozen program, what goes into it, and its licences."""
