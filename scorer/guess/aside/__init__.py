"""Where dice are set aside: which dice each throw had, whose it was, and whether it was one, all weighed together."""
