"""Footage with its observations and events, kept so that a throw can be decided again. docs/recordings.md has more."""
