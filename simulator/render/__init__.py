"""Draws dice, and the things that get mistaken for them. Needs a C compiler."""
