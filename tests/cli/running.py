"""The zanzi command, in a process of its own."""

import json
import os
import subprocess

from benchmarks.serving import ROOT, ZANZI


def run(*command, **environment):
    environment = {**os.environ, "PYTHONUTF8": "1", **environment}
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, encoding="utf-8", env=environment, cwd=ROOT, timeout=120)


def zanzi(*arguments):
    return run(*ZANZI, *arguments)


def lines(output):
    return [json.loads(line) for line in output.splitlines()]
