"""Opens the data folder for one process alone, and turns whatever the disk does into a plain StorageError."""

import errno
import secrets
import sqlite3
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from scorer.errors import StorageError
from scorer.store import files, schema
from scorer.store.copies import Copies
from scorer.store.recovery import recover
from scorer.store.salvage import salvage
from scorer.store.soundness import is_sound, version_of

FILE_NAME = "zanzi.sqlite3"
LOCK_NAME = "zanzi.lock"

# fullfsync is for macOS, where a plain sync leaves the data in the drive's own cache.
PRAGMAS = """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON"""


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        self.warnings: list[StorageError] = []  # what was wrong, and has been worked round
        self.salvaged_from: Path | None = None  # the damaged file, if there was no copy to go on from
        self.revision = secrets.token_hex(4)  # another after every write, and after every start
        self._lock = FileLock(self.path.with_name(LOCK_NAME), timeout=0, thread_local=False)
        self._closed = False
        self._copies = Copies(self.path.parent)
        with ExitStack() as failed, self._plain_errors():
            self._take_folder()
            failed.callback(self._lock.release)
            version = self._prepare_file()
            self._copies.mark_newest(complete=False)
            self._connect(version)
            failed.pop_all()

    def _take_folder(self) -> None:
        # The file holds the key that lets devices in, and may hold a stream's password.
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        self._lock.acquire()

    def _prepare_file(self) -> int:
        """Its schema version. Looks without writing, so that a file which is refused stays as it was."""
        version = version_of(self.path) if self.path.exists() else 0
        if version and version > len(schema.MIGRATIONS):
            raise StorageError(
                "{path} was written by a newer zanzi, and is left untouched. Update zanzi.", path=self.path
            )
        if version and is_sound(self.path, self._copies.paths()):
            return version
        if warning := recover(self.path, self._copies):
            self.warn(warning)
            return self._prepare_file()
        if version != 0:
            self.salvaged_from = salvage(self.path, version)
            return version or len(schema.MIGRATIONS)
        if self.path.exists():
            self.warn(
                StorageError(
                    "{path} was empty, so it holds no games. If you have a copy, stop zanzi and restore it.",
                    path=self.path,
                )
            )
        self.path.touch(mode=0o600)
        return 0

    def _connect(self, version: int) -> None:
        with ExitStack() as failed:
            connection = sqlite3.connect(self.path, check_same_thread=False, timeout=2)
            failed.callback(connection.close)
            connection.text_factory = files.lenient_text
            connection.executescript(PRAGMAS)
            schema.migrate(connection, version)
            schema.tables(connection)  # any read opens the WAL
            failed.pop_all()
        self._connection, self._files = connection, self._files_on_disk()

    def _files_on_disk(self) -> tuple[int | None, int | None]:
        return _inode(self.path), _inode(files.wal_of(self.path))

    def is_in_place(self) -> bool:
        return not self._closed and self._files_on_disk() == self._files

    def warn(self, warning: StorageError) -> None:
        if str(warning) not in map(str, self.warnings):
            self.warnings.append(warning)

    def withdraw(self, warning: StorageError) -> None:
        self.warnings[:] = [each for each in self.warnings if str(each) != str(warning)]

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._plain_errors():
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction. When the block has ended without an error, the change is on disk."""
        with self._plain_errors():
            if not self._closed and not self.is_in_place():
                self._write_again()
            with self._connection:
                yield self._connection
        self.revision = secrets.token_hex(4)

    def _write_again(self) -> None:
        """Linux and macOS go on accepting writes to a file that has been deleted, and lose them all at its close."""
        if _inode(self.path) not in (None, self._files[0]):
            raise StorageError(
                "{path} was replaced while zanzi was running, so nothing was saved. Restart zanzi.", path=self.path
            )
        self._lock.release()
        self._take_folder()
        with files.backed_up(self._connection, self.path.parent) as fresh:  # an open connection can still read it
            self._connection.close()
            files.put_in_place(fresh, self.path)
        self._connect(len(schema.MIGRATIONS))
        self.warn(
            StorageError(
                "Files in {path} were deleted or moved while zanzi was running. It has saved every game there again.",
                path=self.path.parent,
            ).having(harmless=True)
        )

    def checkpoint(self) -> None:
        """Moves what the WAL holds into the file itself. If that fails, it is as safe where it is."""
        with suppress(sqlite3.Error):
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def copy_alongside(self, now: float) -> None:
        """From any thread, while writes go on. Raises StorageError."""
        with self._copying(), closing(files.read_only(self.path)) as reader:
            self._copy(reader, now)

    def last_copy(self, now: float) -> None:
        """Nothing may be written after it. Raises StorageError."""
        if not self._closed:
            with self._copying():
                self._copy(self._connection, now)
                self._copies.mark_newest(complete=True)

    def _copy(self, source: sqlite3.Connection, now: float) -> None:
        if not self._copies.add(source, now):
            raise self._damaged()

    @contextmanager
    def _copying(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StorageError(
                "Your games are saved, but no spare copy could be made in {path}. Is the disk full? ({reason})",
                path=self._copies.folder,
                reason=_reason(error),
            ) from error

    def amend_copies(self, change: Callable[[sqlite3.Connection], None]) -> None:
        """For a change that has been saved, and that going back to a copy must not take back."""
        try:
            with self._copying():
                self._copies.amend(change)
        except StorageError as failure:
            self.warn(failure)

    def damaged_files_holding(self, game_ids: Collection[str]) -> list[Path]:
        with self._plain_errors():
            return files.damaged_holding(self.path, game_ids)

    def erase(self, erasing: Callable[[sqlite3.Connection], None], damaged_files: Iterable[Path]) -> None:
        """A change that is made in the copies too, and leaves nothing behind in any file's unused space."""
        with self.writing() as connection:
            erasing(connection)
            self._copies.erase(erasing)  # if this fails, the games stay in the bin for another try
            for kept in damaged_files:
                files.remove(kept)
                self.warnings[:] = [each for each in self.warnings if str(kept) not in str(each)]
        with suppress(sqlite3.Error):  # it needs room, and secure_delete has done nearly all of its work
            self._connection.execute("VACUUM")
        self.checkpoint()

    def close(self) -> None:
        self._closed = True
        self._connection.close()
        self._lock.release()

    def _damaged(self) -> StorageError:
        return StorageError(
            "{path} is damaged. Restart zanzi, which then goes on from its newest copy.", path=self.path
        )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except Timeout:
            raise StorageError("zanzi is already running on the data folder {path}.", path=self.path.parent) from None
        except (sqlite3.Error, OSError) as error:
            raise self._explain(error) from error

    def _explain(self, error: sqlite3.Error | OSError) -> StorageError:
        folder = self.path.parent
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
            reason=_reason(error),
        )


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def _inode(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None
