"""Widgets that know nothing of the rules. Each is measured in ems, and so grows with the window."""
