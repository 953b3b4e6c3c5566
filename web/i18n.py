"""The page's languages, read straight from the gettext catalogues in web/locales."""

import gettext
from functools import cache
from pathlib import Path
from typing import TypedDict

from babel import Locale
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parent / "locales"

# A plural rule looks no further than a number's last two digits, so the page can look its form up.
PLURAL_TABLE_SIZE = 200


class TranslationsPayload(TypedDict):
    messages: dict[str, str | list[str]]
    plural_forms: list[int]


@cache
def languages() -> dict[str, str]:
    """Each language's code, and its name for itself. English is the source and has no catalogue."""
    codes = ["en", *sorted(path.stem for path in LOCALES.glob("*.po"))]
    return {code: (Locale.parse(code).get_display_name() or code).capitalize() for code in codes}


@cache
def translations(language: str) -> TranslationsPayload:
    with (LOCALES / f"{language}.po").open("rb") as file:
        catalogue = read_po(file, locale=language)
    messages: dict[str, str | list[str]] = {}
    for message in catalogue:
        if not message.id or not message.string or message.fuzzy:
            continue
        english = message.id if isinstance(message.id, str) else message.id[0]
        messages[english] = message.string if isinstance(message.string, str) else list(message.string)
    plural_form = gettext.c2py(catalogue.plural_expr)
    return {"messages": messages, "plural_forms": [plural_form(n) for n in range(PLURAL_TABLE_SIZE)]}
