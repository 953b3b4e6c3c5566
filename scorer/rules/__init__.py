"""What the games share. Everything here is a frozen value, and a move gives a new one."""
