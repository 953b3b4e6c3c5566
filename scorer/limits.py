"""How much the scorer takes."""

NAME_LENGTH = 40
SEATS = 8
SAVED_OPTIONS = 20  # for each game
TEAM = 8
AMOUNT = 1_000_000
MOVES = 20_000
DOCUMENT_BYTES = 4 * 1024 * 1024
NESTING = 16
