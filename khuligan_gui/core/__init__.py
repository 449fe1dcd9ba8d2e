"""The rules of Hooligan: immutable values, with no Qt, files or clocks."""
