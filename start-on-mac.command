#!/bin/sh
# Double-click this in the Finder to start zanzi.
cd "$(dirname "$0")" || exit
# Apple's own python3 may only offer to install developer tools, so python.org's and Homebrew's come first.
PATH="/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin:$PATH"
if python3 -c "" 2>/dev/null; then
    exec python3 run.py "$@"
fi
echo "zanzi needs Python. Install Python 3.12 from https://www.python.org/downloads/ and start zanzi again." >&2
exit 1
