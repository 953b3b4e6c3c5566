"""Lets any number of threads wait for the table to change."""

import threading


class Updates:
    def __init__(self) -> None:
        self._condition = threading.Condition()
        self.count = 0

    def announce(self) -> None:
        with self._condition:
            self.count += 1
            self._condition.notify_all()

    def wait(self, count: int, seconds: float) -> None:
        """Until there has been a change since the count was read, or the time is up."""
        with self._condition:
            self._condition.wait_for(lambda: self.count != count, seconds)
