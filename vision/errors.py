"""Input that cannot be used."""


class UnreadableError(Exception):
    """A photo, video or camera cannot be read. The message is one plain line that names it and the cause."""
