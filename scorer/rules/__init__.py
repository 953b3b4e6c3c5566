"""The interface of every game. Everything here is a frozen value, and a move gives a new one."""
