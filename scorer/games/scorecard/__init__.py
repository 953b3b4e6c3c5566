"""Games in which each turn fills one box of the player's own card."""
