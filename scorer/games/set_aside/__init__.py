"""Games in which scoring dice are set aside, and the rest are thrown at the risk of the turn's points."""
