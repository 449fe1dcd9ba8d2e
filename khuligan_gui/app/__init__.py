"""Makes the objects and wires them together. Nothing else knows them all."""
