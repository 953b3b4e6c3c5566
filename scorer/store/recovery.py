"""Puts the newest sound copy in the place of a database that is damaged or gone, and says what is missing."""

from contextlib import closing
from pathlib import Path

from scorer.errors import StorageError
from scorer.store import files
from scorer.store.copies import Copies


def recover(path: Path, copies: Copies) -> StorageError | None:
    """The warning for the players. None if there is no sound copy, and then nothing is changed."""
    if not (copy := copies.newest_sound()):
        return None
    with closing(files.read_only(copies.path(copy))) as source, files.backed_up(source, path.parent) as fresh:
        kept = files.keep_damaged(path) if path.exists() else None
        files.put_in_place(fresh, path)
    if not kept:
        return StorageError(
            "{path} was gone, so zanzi went back to its copy of {time}. Anything played or changed after that is "
            "missing.",
            path=path,
            time=copy.time,
        )
    if copy.complete:
        return StorageError(
            "The database was damaged, so zanzi went on from its copy of {time}. Nothing is missing. "
            "The damaged file is kept as {path}.",
            time=copy.time,
            path=kept,
        ).having(harmless=True)
    return StorageError(
        "The database was damaged, so zanzi went back to its copy of {time}. Anything played or changed after that is "
        "missing. The damaged file is kept as {path}.",
        time=copy.time,
        path=kept,
    )
