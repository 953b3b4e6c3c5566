"""Observations in, events out, each with its reason. Sees no pixel, and changes nothing that it is given."""
