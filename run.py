"""Sets zanzi up in .venv and runs it, with nothing but Python.

python run.py [ARGUMENTS]   runs zanzi
python run.py test          runs the tests
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# One worker runs all of a file's tests, since they share what is slow to make: a tracked clip, a set of games.
IN_PARALLEL = ("--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile")


def install(extras: str) -> None:
    """Once, and again when the dependencies change."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + extras.encode()).hexdigest()[:16]
    done = HOME / f"installed-{wanted}"
    if done.exists():
        return
    print("Setting up in .venv, which takes a minute or two...", file=sys.stderr)
    try:
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit(
            "Python could not make an environment. On Debian, Ubuntu or a Raspberry Pi: sudo apt install python3-venv"
        )
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"]
    if subprocess.run(pip, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The installation failed: pip's message above says why.")
    done.touch()


def run(*arguments: str, folder: Path | None = None) -> int:
    with subprocess.Popen([PYTHON, *arguments], cwd=folder) as child:
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:
                continue  # the child got it too, and is closing


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this script meets whatever Python there is)
        sys.exit("zanzi needs Python 3.11 or later.")
    if arguments[:1] != ["test"]:
        install("")
        return run("-P", "-m", "zanzi", *arguments)
    install("[test]")
    if not any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))):
        run("-m", "playwright", "install", "chromium")  # if this fails, the page's tests are skipped and say so
    return run("-m", "pytest", *IN_PARALLEL, *arguments[1:], folder=ROOT)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
