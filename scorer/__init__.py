"""The rules, the table and the store."""
