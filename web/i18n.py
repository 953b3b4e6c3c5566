"""The page's languages, read straight from the gettext catalogues in web/locales."""

import gettext
from functools import cache
from pathlib import Path
from typing import TypedDict

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

LOCALES = Path(__file__).parent / "locales"

# A plural rule looks no further than a number's last two digits, so the page can look its form up.
PLURAL_TABLE_SIZE = 200


class TranslationsPayload(TypedDict):
    messages: dict[str, str | list[str]]
    plural_forms: list[int]


@cache
def languages() -> dict[str, str]:
    """Each language's code as browsers write it, and its own name. English is the source and has no catalogue."""
    codes = ["en", *sorted(path.stem.replace("_", "-") for path in LOCALES.glob("*.po"))]
    names = {code: Locale.parse(code, sep="-").get_display_name() or code for code in codes}
    return {code: name[0].upper() + name[1:] for code, name in names.items()}


def gettext_code(language: str) -> str:
    """What browsers write as pt-BR, gettext writes as pt_BR."""
    return language.replace("-", "_")


def read_catalogue(language: str) -> Catalog:
    code = gettext_code(language)
    with (LOCALES / f"{code}.po").open("rb") as file:
        return read_po(file, locale=code)


@cache
def translations(language: str) -> TranslationsPayload:
    catalogue = read_catalogue(language)
    messages: dict[str, str | list[str]] = {}
    for message in catalogue:
        if not message.id or not message.string or message.fuzzy:
            continue
        english = message.id if isinstance(message.id, str) else message.id[0]
        messages[english] = message.string if isinstance(message.string, str) else list(message.string)
    plural_form = gettext.c2py(catalogue.plural_expr)
    return {"messages": messages, "plural_forms": [plural_form(n) for n in range(PLURAL_TABLE_SIZE)]}
