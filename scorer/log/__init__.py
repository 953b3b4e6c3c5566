"""A game as its moves: replay, undo and corrections."""
