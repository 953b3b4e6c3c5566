"""Rendered dice, scenes and players, for training, samples, tests and benchmarks. Not shipped."""
