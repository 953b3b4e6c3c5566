"""Finds every text that needs translating.

`python -m tools.messages [NEW_LANGUAGE]` brings the catalogues in web/locales up to date with them.
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from scorer.errors import KEYWORDS
from web.i18n import LOCALES, gettext_code
from web.i18n import read_catalogue as read

Keywords = dict[str, tuple[int, ...] | None]  # for each call, which arguments are texts: None is the first

ROOT = Path(__file__).parents[1]
SOURCES: list[tuple[str, str, Keywords]] = [
    ("javascript", "web/static/js/**/*.js", {"t": None, "tn": (1, 2)}),
    ("python", "scorer/**/*.py", dict.fromkeys(KEYWORDS)),
    ("python", "web/**/*.py", dict.fromkeys(KEYWORDS)),
]


def template() -> Catalog:
    found = Catalog(project="zanzi")
    for method, pattern, keywords in SOURCES:
        for path in sorted(ROOT.glob(pattern)):
            for line, text, _, _ in extract_from_file(method, path, keywords, options={"parse_template_string": True}):
                found.add(text, locations=[(path.relative_to(ROOT).as_posix(), line)])
    return found


def write(catalogue: Catalog) -> None:
    with (LOCALES / f"{catalogue.locale}.po").open("wb") as file:
        write_po(file, catalogue, width=120, ignore_obsolete=True, include_lineno=False)


def main(new_languages: Iterable[str]) -> None:
    catalogues = [read(path.stem) for path in LOCALES.glob("*.po")]
    known = {str(catalogue.locale) for catalogue in catalogues}
    new = {gettext_code(language) for language in new_languages} - known
    catalogues += [Catalog(code, project="zanzi", fuzzy=False) for code in new]
    for catalogue in catalogues:
        catalogue.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(catalogue)


if __name__ == "__main__":
    main(sys.argv[1:])
