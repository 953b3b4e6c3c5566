"""Past games: their summaries and statistics."""
