"""The live game, and all that acts on it: people, bots and the coach. QtCore only."""

# Starts the program as the solver's process. It is not part of the public command line.
WORKER_FLAG = "--solver-process"
