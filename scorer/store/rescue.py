"""Writes the database afresh when its file is damaged or has gone. The new file replaces it only once it is whole."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from scorer.store import schema


def wal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True)


def salvage(path: Path, version: int) -> tuple[Path, list[str]] | None:
    """Keeps the damaged file under another name, which it returns with the tables that lost rows.

    Returns None, and changes nothing, if not one game can be read.
    """
    fresh = _empty_file_beside(path)
    with closing(read_only(path)) as old, closing(sqlite3.connect(fresh)) as new:
        schema.migrate(new, 0, version)
        with new:
            harmed = [table for table in sorted(schema.tables(new)) if not _copy(table, old, new)]
        hopeless = "games" in harmed and not new.execute("SELECT count(*) FROM games").fetchone()[0]
    if hopeless:
        fresh.unlink()
        return None
    kept = path.with_stem(f"{path.stem}-damaged-{time.strftime('%Y%m%d-%H%M%S')}")
    shutil.copy(path, kept)
    if wal_of(path).exists() and wal_of(path).stat().st_size:
        shutil.copy(wal_of(path), wal_of(kept))
    _put_in_place(fresh, path)
    return kept, harmed


def _copy(table: str, old: sqlite3.Connection, new: sqlite3.Connection) -> bool:
    """Whether it was whole. If not, the rows on both sides of the damage are copied."""
    blanks = ", ".join("?" * len(new.execute(f"SELECT * FROM {table}").description))
    for direction in ("ASC", "DESC"):
        try:
            for row in old.execute(f"SELECT * FROM {table} ORDER BY rowid {direction}"):
                new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({blanks})", row)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise  # the disk is at fault, not the file
        else:
            return True
    return False


def write_again(connection: sqlite3.Connection, path: Path) -> None:
    """A file that is deleted can still be read through a connection that was open. Closes the connection."""
    fresh = _empty_file_beside(path)
    with closing(sqlite3.connect(fresh)) as new:
        connection.backup(new)
    connection.close()
    _put_in_place(fresh, path)


def _empty_file_beside(path: Path) -> Path:
    fresh = path.with_name(f"{path.name}.new")
    fresh.unlink(missing_ok=True)
    fresh.touch(mode=0o600)
    return fresh


def _put_in_place(fresh: Path, path: Path) -> None:
    for side_file in (wal_of(path), path.with_name(f"{path.name}-shm")):
        side_file.unlink(missing_ok=True)
    fresh.replace(path)
