"""Reads photos for the command line and for the page."""
