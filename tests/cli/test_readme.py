"""The README's example is true."""

import re

from harness.serving import ROOT
from tests.cli.running import zanzi


def test_both_languages_show_what_zanzi_read_prints():
    pages = [(ROOT / name).read_text("utf-8") for name in ("README.md", "LISEZMOI.md")]
    [(command, output)] = {re.search(r"\$ zanzi (.*)\n([^`]*)", page).groups() for page in pages}
    assert zanzi(*command.split()).stdout == output
