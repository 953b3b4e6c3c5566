"""Bank games: one banker throws two dice against the others' stakes, and the bank goes round."""
