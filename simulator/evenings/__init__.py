"""Scripted footage of play at a dice track, with the truth about it. For samples and benchmarks, not training."""
