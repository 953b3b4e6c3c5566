"""Games of rounds: every seat takes a turn of up to three throws, and the hands are compared."""
