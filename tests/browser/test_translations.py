"""The catalogues are whole, and the page uses them."""

import re

import pytest
from playwright.sync_api import expect

from tools import messages
from web.i18n import languages

TRANSLATED = sorted(set(languages()) - {"en"})


@pytest.fixture(scope="module")
def wanted():
    return [message for message in messages.template() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_eight_languages_are_offered():
    assert set(languages()) >= {"en", "fr", "pt", "es", "de", "it", "nl", "pl"}


def test_every_call_in_the_scripts_is_found(wanted):
    """A text that the extractor cannot see would stay in English with no test failing."""
    scripts = [path for path in messages.ROOT.glob("web/static/js/**/*.js") if path.name != "i18n.js"]
    calls = [call for path in scripts for call in re.findall(r'\btn?\(\s*("[^"]*"|\w+)', path.read_text("utf-8"))]
    found = {f'"{forms(message.id)[0]}"' for message in wanted}
    assert set(calls) - found == {"template"}  # the server's errors, which come from the Python sources


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_text_is_missing_or_left_over(language, wanted):
    catalogue = messages.read(language)
    done = {message.id for message in catalogue if message.id and all(forms(message.string)) and not message.fuzzy}
    assert done == {message.id for message in wanted}


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_form_keeps_its_placeholders(language):
    catalogue = messages.read(language)
    for message in filter(lambda message: message.id, catalogue):
        english = placeholders(forms(message.id)[-1])
        optional = {"n"} if message.pluralizable else set()
        assert len(forms(message.string)) == (catalogue.num_plurals if message.pluralizable else 1), message.id
        for text in forms(message.string):
            assert english - optional <= placeholders(text) <= english, text


def test_the_browsers_language_is_used_until_another_is_chosen(live, open_device):
    device = open_device(live.url, locale="fr-CA")
    device.tap(device.control("Nouvelle partie"))
    device.page.get_by_label("Joueur 1").fill("Ana")
    device.page.get_by_label("Joueur 2").fill("Bo")
    device.page.get_by_role("textbox", name="Jetons", exact=True).fill("999")
    device.tap("Commencer")
    expect(device.notice).to_contain_text("nombre entier")  # the server's refusal
    device.menu("Nederlands")
    expect(device.page.locator("html")).to_have_attribute("lang", "nl")
    device.page.reload()
    expect(device.page.get_by_role("heading", level=1)).to_have_text("Nieuw spel")


def test_polish_has_its_three_plural_forms(live, open_device):
    device = open_device(live.url, locale="pl")
    amounts = device.page.evaluate("""async () => {
        const {tokenGame} = await import("/static/js/games/rounds/family.js");
        return [1, 2, 5, 12, 22, 101, 212, 324].map(n => tokenGame().unit.amount(n).split(" ")[1]);
    }""")
    assert amounts == ["żeton", "żetony", "żetonów", "żetonów", "żetony", "żetonów", "żetonów", "żetony"]
