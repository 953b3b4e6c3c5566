"""Frames in, observations out. Knows nothing of throws."""
