"""Opens the data folder for one process alone, and turns whatever the disk does into a plain StorageError."""

import errno
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from scorer.errors import StorageError
from scorer.store import rescue, schema

FILE_NAME = "zanzi.sqlite3"
LOCK_NAME = "zanzi.lock"

# fullfsync is for macOS, where a plain sync leaves the data in the drive's own cache.
PRAGMAS = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON"


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.warnings: list[StorageError] = []  # what was wrong, and has been worked round
        self.revision = secrets.token_hex(4)  # another after every write, and after every start
        self._lock = FileLock(self.path.with_name(LOCK_NAME), timeout=0, thread_local=False)
        self._closed = False
        with ExitStack() as failed, self._plain_errors():
            self._take_folder()
            failed.callback(self._lock.release)
            version = self._prepare_file()
            self._connect(version)
            failed.pop_all()

    def _take_folder(self) -> None:
        # The file holds the key that lets devices in, and may hold a stream's password.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock.acquire()

    def _prepare_file(self) -> int:
        """Its schema version. Looks without writing, so that a file which is refused stays as it was."""
        if not self.path.exists():
            self.path.touch(mode=0o600)
            return 0
        with closing(rescue.read_only(self.path)) as reader:
            version, tables = _ask(reader, "PRAGMA user_version"), schema.tables(reader)
            if not version and not tables:
                self.warn(
                    StorageError(
                        "{path} was empty, so it holds no games. If you have a copy, stop zanzi and restore it.",
                        path=str(self.path),
                    )
                )
                return 0
            if version > len(schema.MIGRATIONS):
                raise StorageError(
                    "{path} was written by a newer zanzi, and is left untouched. Update zanzi.", path=str(self.path)
                )
            if version < 1 or _ask(reader, "PRAGMA application_id") != schema.APPLICATION_ID:
                raise self._damaged()
            is_sound = tables >= schema.tables_of(version) and _passes_check(reader)
        if not is_sound:
            self._salvage(version)
        return int(version)

    def _salvage(self, version: int) -> None:
        if not (salvaged := rescue.salvage(self.path, version)):
            raise self._damaged()
        kept, harmed = salvaged
        if {"games", "journal"}.intersection(harmed):
            warning = StorageError(
                "The database was damaged, and games may be missing. The damaged file is kept as {path}.",
                path=str(kept),
            )
        else:
            warning = StorageError(
                "The database was damaged. Every score was saved, but pictures of dice or settings may be missing. "
                "The damaged file is kept as {path}.",
                path=str(kept),
            )
        self.warn(warning)

    def _connect(self, version: int) -> None:
        with ExitStack() as failed:
            connection = sqlite3.connect(self.path, check_same_thread=False, timeout=2)
            failed.callback(connection.close)
            connection.text_factory = lambda text: text.decode(errors="replace")  # or one bad byte fails a whole query
            connection.executescript(PRAGMAS)
            schema.migrate(connection, version)
            schema.tables(connection)  # any read opens the WAL
            failed.pop_all()
        self._connection, self._files = connection, self._files_on_disk()

    def _files_on_disk(self) -> tuple[int | None, int | None]:
        return _inode(self.path), _inode(rescue.wal_of(self.path))

    def warn(self, warning: StorageError) -> None:
        if str(warning) not in map(str, self.warnings):
            self.warnings.append(warning)

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._plain_errors():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. When the block has ended without an error, the change is on disk."""
        with self._plain_errors():
            if not self._closed and self._files_on_disk() != self._files:
                self._write_again()
            with self._connection:
                yield self._connection
        self.revision = secrets.token_hex(4)

    def _write_again(self) -> None:
        """Linux and macOS go on accepting writes to a file that has been deleted, and lose them all at its close."""
        if _inode(self.path) not in (None, self._files[0]):
            raise StorageError(
                "{path} was replaced while zanzi was running, so nothing was saved. Restart zanzi.", path=str(self.path)
            )
        self._lock.release()
        self._take_folder()
        rescue.write_again(self._connection, self.path)
        self._connect(len(schema.MIGRATIONS))
        self.warn(
            StorageError(
                "Files in {path} were deleted or moved while zanzi was running. It has saved every game there again.",
                path=str(self.path.parent),
            )
        )

    def checkpoint(self) -> None:
        """Moves what the WAL holds into the file itself. If that fails, it is as safe where it is."""
        with suppress(sqlite3.Error):
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._closed = True
        self._connection.close()
        self._lock.release()

    def _damaged(self) -> StorageError:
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
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return self._damaged()
        if number in (errno.EEXIST, errno.ENOTDIR):
            return StorageError("{path} is not a folder.", path=folder)
        return StorageError(
            "The data folder {path} cannot be used, so nothing was saved. Is the disk full or read-only? ({reason})",
            path=folder,
            reason=getattr(error, "strerror", None) or str(error),
        )


def _ask(connection: sqlite3.Connection, question: str) -> Any:
    return connection.execute(question).fetchone()[0]


def _passes_check(connection: sqlite3.Connection) -> bool:
    try:
        return bool(_ask(connection, "PRAGMA quick_check(1)") == "ok")
    except sqlite3.OperationalError:
        raise  # busy, or the disk is at fault
    except sqlite3.DatabaseError:
        return False


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None
