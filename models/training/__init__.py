"""Rebuilds the weights: python -m models.training."""
