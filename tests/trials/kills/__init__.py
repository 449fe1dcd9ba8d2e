"""Kills the real program as it plays: python -m tests.trials.kills [COUNT [SEED]]

`errands` plays, `witness` tells what is shown, and `facts` reads what a launch finds. `killer`
requires the two to be the same, or else to differ by the one whole step that was being made.
"""
