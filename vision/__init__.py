"""Frames in, throws out. Knows no game."""
