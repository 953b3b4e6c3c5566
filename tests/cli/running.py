"""The zanzi command, in a process of its own."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, Request, build_opener

from tests.footage import ROOT

COMMAND = [sys.executable, "-m", "zanzi"]
ENVIRONMENT = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}


def zanzi(*arguments):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=ENVIRONMENT, timeout=120)


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


@contextmanager
def serving(data, *arguments, prefix=()):
    """Gives the process, with the page's address as `url`."""
    options = ["--no-browser", "--host", "127.0.0.1", "--port", "0", "--data", data, *arguments]
    command = [*prefix, *COMMAND, *map(str, options)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8", env=ENVIRONMENT) as process:
        try:
            process.url = (process.stdout.readline() or process.stderr.read()).split()[-1].rstrip("/")
            yield process
        finally:
            process.kill()


def open_url(url, body=None):
    request = Request(url, None if body is None else json.dumps(body).encode(), {"Content-Type": "application/json"})
    return build_opener(ProxyHandler({})).open(request, timeout=30)


def ask(url, body=None):
    with open_url(url, body) as answer:
        return json.load(answer)
