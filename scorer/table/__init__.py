"""The one writer, and what the camera's sightings mean for the game."""
