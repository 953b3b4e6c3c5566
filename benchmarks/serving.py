"""The real table and server with no camera, in a process of their own, for the benchmarks that talk to them."""

import json
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from scorer.camera import CameraError, CameraView, Point
from scorer.table import Table
from web.server import Server


class NoCamera:
    def start_over(self) -> None: ...

    def expect(self, dice: int) -> None: ...

    def outline(self, corners: Sequence[Point]) -> None: ...

    def switch(self, source: str) -> None: ...

    def view(self) -> CameraView:
        return CameraView()

    def picture(self) -> bytes | None:
        return None

    def choices(self) -> list[str]:
        return []

    def load_demo(self) -> str:
        raise CameraError("There is no demo here.")


class Served:
    def __init__(self, process: subprocess.Popen[bytes], port: int) -> None:
        self.process, self.port = process, port

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=60)

    def send(self, method: str, path: str, body: object = None) -> bytes:
        with closing(self.connect()) as connection:
            connection.request(method, path, None if body is None else json.dumps(body).encode())
            response = connection.getresponse()
            answer = response.read()
        if response.status >= 300:
            raise RuntimeError(f"{method} {path} answered {response.status}: {answer[:200]!r}")
        return answer

    def ask(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(self.send(method, path, body))


@contextmanager
def served(folder: Path) -> Iterator[Served]:
    command = [sys.executable, "-m", "benchmarks.serving", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[1]) as process:
        try:
            assert process.stdout
            yield Served(process, int(process.stdout.readline()))
        finally:
            process.kill()


def long_game(moves: int) -> dict[str, Any]:
    """Zanzibar among four seats, who each throw three times, with no end in sight."""
    throws = [{"type": "throw", "faces": [1, 2, 3 + index // 3 % 4]} for index in range(moves)]
    return {"game": "zanzibar", "players": ["Ana", "Bo", "Cy", "Di"], "options": {"target": 10_000}, "moves": throws}


def milliseconds(seconds: Sequence[float]) -> str:
    slow = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    return f"median {statistics.median(seconds) * 1000:6.1f} ms, 95% within {slow * 1000:6.1f} ms"


def main() -> None:
    with closing(Table(Path(sys.argv[1]), NoCamera())) as table, closing(Server(table, "127.0.0.1", 0)) as server:
        print(server.port, flush=True)
        server.run()


if __name__ == "__main__":
    main()
