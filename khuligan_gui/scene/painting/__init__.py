"""How the tray, the rack, the cup and the dice are painted."""
