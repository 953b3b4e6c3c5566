"""The catalogues are whole, and the page uses them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import LISTENER
from tools import messages
from web.i18n import languages

TRANSLATED = sorted(set(languages()) - {"en"})

# Words that a new text tends to bring in, where the catalogue has settled on another.
AVOIDED = {
    "pt": r"câmera|celular|arquivo|\btela\b|\bequipe\b",
    "pt-BR": r"câmara|ecrã|ficheiro|telefone|telemóvel|\bronda|\bequipa\b|utilizador|\bpartilh|\bestá a \w+r\b",
    "pl": r"ładowani",
}

PORTUGUESE_VOICES = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => ["pt_BR", "pt_PT"].map(lang => ({name: lang, lang, localService: true}));
window.voices = [];
speechSynthesis.speak = ({voice, text}) => text && voices.push(voice.name);"""


@pytest.fixture(scope="module")
def wanted():
    return [message for message in messages.template() if message.id]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


def test_eight_languages_are_offered_and_portuguese_twice():
    assert set(languages()) >= {"en", "fr", "pt", "pt-BR", "es", "de", "it", "nl", "pl"}
    assert (languages()["pt"], languages()["pt-BR"]) == ("Português", "Português (Brasil)")


def test_a_regional_catalogue_is_started_under_its_gettext_name(tmp_path, monkeypatch):
    monkeypatch.setattr(messages, "LOCALES", tmp_path)
    monkeypatch.setattr(messages, "SOURCES", [])
    messages.main(["es-MX"])
    assert [path.name for path in tmp_path.iterdir()] == ["es_MX.po"]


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


@pytest.mark.parametrize("language", AVOIDED)
def test_a_catalogue_keeps_to_its_own_words(language):
    texts = [text for message in messages.read(language) if message.id for text in forms(message.string)]
    assert [text for text in texts if re.search(AVOIDED[language], text, re.IGNORECASE)] == []


def test_french_punctuation_never_starts_a_line():
    texts = [text for message in messages.read("fr") if message.id for text in forms(message.string)]
    assert [text for text in texts if re.search(r" [:;?!»]|« ", text)] == []


@pytest.mark.parametrize("language", TRANSLATED)
def test_the_coach_says_that_its_percentage_is_a_chance(language):
    lines = [message.string for message in messages.read(language) if "{chance}" in message.id]
    named = [line for line in lines if re.search(r"[^{](chance|probabili|hipótese|kans|szans)", line, re.IGNORECASE)]
    assert named == lines != []


def test_brazil_and_portugal_each_get_their_own_words_and_voice(live, open_device):
    device = open_device(live.url, locale="pt-BR", script=PORTUGUESE_VOICES)
    device.page.get_by_text("Configurar a câmera").wait_for()
    chosen = device.page.evaluate("""async () => {
        const {languageFor} = await import("/static/js/core/i18n.js");
        return ["pt-br", "pt", "pt-PT", "pt-AO", "de-AT", "sv-SE", ""].map(languageFor);
    }""")
    assert chosen == ["pt-BR", "pt", "pt", "pt", "de", None, None]
    device.menu(re.compile("^Narrador"))
    device.tap("Português")
    expect(device.page.locator("html")).to_have_attribute("lang", "pt-PT")
    device.tap(re.compile("^Locutor"))
    device.tap(re.compile("^Locutor"))
    assert device.page.evaluate("voices") == ["pt_BR", "pt_PT"]
    assert device.page.evaluate("localStorage['zanzi.language']") == '"pt"'
    device.page.reload()
    device.page.get_by_text("Configurar a câmara").wait_for()


def test_a_team_takes_plural_verbs_on_the_page_and_aloud(live, open_device):
    device = open_device(live.url, locale="pl", script=LISTENER + "localStorage['zanzi.caller'] = 'true';")
    device.load(players=[["Ana", "Bo"], "Cy"], moves=["653", "stand"])
    live.camera.throw(4, 2, 1)
    device.wait_until("spoken.join().includes('Ana i Bo biorą')")
    lines = device.page.evaluate("""async () => {
        const {resultLines} = await import("/static/js/words/results.js");
        const game = {game: "421-bar", players: [["Ana", "Bo"], ["Cy"], ["Di", "Ed"]]};
        const bank = {...game, game: "sept"};
        await (await import("/static/js/games/index.js")).loadEveryGame();
        const transfers = [[0, 1], [1, 0], [0, 2], [null, 1], [null, 0, "nenette"]]
            .map(([from, to, why]) => ({from, to, why, amount: 2}));
        const nothing = {seat: 0, points: null, transfers: [], out: []};
        return [
            resultLines(game, {...nothing, kind: "draw", points: 1, transfers, out: [0, 1]}),
            resultLines(bank, {...nothing, kind: "none", next_banker: 2}),
            resultLines(bank, {...nothing, kind: "left", next_banker: 1}),
        ].flat();
    }""")
    assert lines == [
        "Zaczynają Ana i Bo.",
        "Ana i Bo zdobywają 1 żeton.",
        "Ana i Bo oddają, a Cy dostaje 2 żetony.",
        "Cy oddaje, a Ana i Bo dostają 2 żetony.",
        "Ana i Bo oddają, a Di i Ed dostają 2 żetony.",
        "Cy bierze 2 żetony z puli.",
        "Nénette: Ana i Bo biorą jeszcze 2 żetony.",
        "Ana i Bo już nie przegrają.",
        "Cy już nie przegra.",
        "Bank przejmują Di i Ed.",
        "Ana i Bo opuszczają grę.",
        "Bank przejmuje Cy.",
    ]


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
