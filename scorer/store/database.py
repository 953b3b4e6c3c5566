"""Opens the data folder for one process alone, and turns whatever the disk does into a plain StorageError."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from scorer.errors import Illegal, Invalid, StorageError
from scorer.store import schema

FILE_NAME = "zanzi.sqlite3"


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        with ExitStack() as opened, self._plain_errors():
            # The file holds the key that lets devices in, and may hold a stream's password.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            opened.enter_context(FileLock(folder / "zanzi.lock", timeout=0, thread_local=False))
            if not self.path.exists():
                self.path.touch(mode=0o600)
            version = self._inspect()
            self._connection = opened.enter_context(
                closing(sqlite3.connect(self.path, check_same_thread=False, timeout=2))
            )
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
            )
            self._migrate(version)
            self._opened = opened.pop_all()

    def _inspect(self) -> int:
        """Its schema version. Looks without writing, so that a file which is refused stays as it was."""
        with closing(sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True)) as reader:

            def ask(question: str) -> Any:
                return reader.execute(question).fetchone()[0]

            if not ask("SELECT count(*) FROM sqlite_master") and not ask("PRAGMA user_version"):
                return 0
            version: int = ask("PRAGMA user_version")
            if version > len(schema.MIGRATIONS):
                raise StorageError(
                    "{path} was written by a newer zanzi, and is left untouched. Update zanzi.", path=str(self.path)
                )
            if (
                version < 1
                or ask("PRAGMA application_id") != schema.APPLICATION_ID
                or ask("PRAGMA quick_check(1)") != "ok"
            ):
                raise self.damaged()
            return version

    def _migrate(self, version: int) -> None:
        for reached, script in enumerate(schema.MIGRATIONS[version:], start=version + 1):
            stamp = f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = {reached}"
            self._connection.executescript(f"BEGIN; {script}; {stamp}; COMMIT")

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._plain_errors():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. When the block has ended without an error, the change is on disk."""
        with self._plain_errors(), self._connection:
            yield self._connection

    @contextmanager
    def reading_records(self) -> Iterator[None]:
        """SQLite's own check passes a file whose pages are sound but whose records are not."""
        try:
            yield
        except (ValueError, LookupError, TypeError, AttributeError, Invalid, Illegal) as error:
            raise self.damaged() from error

    def close(self) -> None:
        self._opened.close()

    def damaged(self) -> StorageError:
        return StorageError(
            "{path} is damaged, and is left untouched. Restore a copy, or move it away to start afresh.",
            path=str(self.path),
        )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise StorageError(
                "zanzi is already running on the data folder {path}.", path=str(self.path.parent)
            ) from None
        except (sqlite3.Error, OSError) as error:
            raise self._explain(error) from error

    def _explain(self, error: sqlite3.Error | OSError) -> StorageError:
        folder = str(self.path.parent)
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # without the extended part
        number = getattr(error, "errno", None)
        if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
            return StorageError("The disk that holds {path} is full, so nothing was saved.", path=folder)
        if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES, errno.EPERM):
            return StorageError("The data folder {path} is read-only, so nothing was saved.", path=folder)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or str(error).startswith("no such table"):
            return self.damaged()
        if number in (errno.EEXIST, errno.ENOTDIR):
            return StorageError("{path} is not a folder.", path=folder)
        return StorageError(
            "The data folder {path} cannot be used, so nothing was saved. Is the disk full or read-only? ({reason})",
            path=folder,
            reason=getattr(error, "strerror", None) or str(error),
        )
