"""Pixels and their time: webcams, streams, video files and photos."""
