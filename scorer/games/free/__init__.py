"""Dice that are only counted, for a game that keeps its own score."""
