"""The live game, and everything that acts on it: people, bots, the coach and the keepers."""

# Starts the program as the solver's process. It is not part of the public command line.
WORKER_FLAG = "--solver-process"
