"""The table, the scoresheet, the plaques and the controls, as one widget."""
