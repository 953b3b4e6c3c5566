"""Speaks HTTP to a server on loopback."""

import json
from contextlib import closing
from http.client import HTTPConnection


def ask(port, method, path, body=None, **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=20)) as connection:
        connection.request(method, path, body if isinstance(body, bytes | None) else json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, json.loads(response.read())


class Stream:
    def __init__(self, port, path="/ui/events", **headers):
        self._connection = HTTPConnection("127.0.0.1", port, timeout=20)
        self._connection.request("GET", path, headers=headers)
        self.response = self._connection.getresponse()

    def event(self):
        """The next one's name and data, or None at the end of the stream."""
        while line := self.response.readline():
            if line.startswith(b"event: "):
                return line[7:].strip().decode(), json.loads(self.response.readline()[6:])
        return None

    def table(self, until=lambda table: True):
        for name, data in iter(self.event, None):
            if name == "table" and until(data):
                return data
        raise AssertionError("the stream ended")

    def close(self):
        self.response.close()
        self._connection.close()
