"""The database's tables. To change them, add a script to the end: a database's version is how many it has had."""

APPLICATION_ID = 0x7A6E7A69  # "znzi"

MIGRATIONS = (
    """
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        setup TEXT NOT NULL,
        demo INTEGER NOT NULL,
        deleted INTEGER NOT NULL,
        started REAL NOT NULL,
        updated REAL NOT NULL,
        outcome TEXT NOT NULL  -- follows from the journal, and spares the history a replay of every game
    );
    CREATE TABLE journal (
        game TEXT NOT NULL REFERENCES games,
        version INTEGER NOT NULL,
        time REAL NOT NULL,
        action TEXT NOT NULL,  -- start, change, undo or redo
        change TEXT,
        PRIMARY KEY (game, version)
    );
    CREATE TRIGGER journal_is_never_rewritten BEFORE UPDATE ON journal
        BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
    CREATE TRIGGER journal_is_never_pruned BEFORE DELETE ON journal
        BEGIN SELECT RAISE(ABORT, 'the journal is append-only'); END;
    CREATE TABLE looks (
        game TEXT NOT NULL REFERENCES games,
        move INTEGER NOT NULL,
        PRIMARY KEY (game, move)
    );
    CREATE TABLE crops (
        place INTEGER PRIMARY KEY,  -- how many bytes of crops were saved before this one
        name TEXT NOT NULL UNIQUE,
        jpeg BLOB NOT NULL
    );
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    """,
)
