"""Everything that is kept on disk, in one SQLite file. Nothing here is thread-safe: the table holds the lock."""
