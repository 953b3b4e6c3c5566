"""Headless Chromium has no voices, so speech is a stand-in that behaves as Apple's is said to."""

import re

from playwright.sync_api import expect

APPLE = """
localStorage['zanzi.caller'] = 'true';
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voice = (name, lang, more) => ({name, lang, voiceURI: name, localService: true, default: false, ...more});
speechSynthesis.getVoices = () => [
    voice("Amélie", "fr-CA"), voice("Grandpa (France)", "fr-FR"), voice("Cloud", "fr-FR", {localService: false}),
    voice("Jacques", "fr-FR"), voice("Thomas", "fr_FR", {default: true}), voice("Anna", "de-DE", {default: true}),
];
window.spoken = [];
let allowed = false;
speechSynthesis.speak = (utterance) => {
    allowed ||= window.event?.type === "click";
    if (allowed && utterance.text) spoken.push([utterance.voice.name, utterance.text]);
};"""

ONLY_ONLINE = """
localStorage['zanzi.caller'] = 'true';
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.voices = [{name: "Cloud", lang: "en-GB", localService: false, default: true}];
window.spoken = [];
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({voice, text}) => spoken.push([voice?.name, text]);"""
INSTALL_A_VOICE = """() => {
    voices.push({name: "Daniel", lang: "en-US", localService: true});
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


def test_no_name_goes_to_an_online_voice_and_the_page_says_why_it_is_silent(live, open_device):
    tablet = open_device(live.url, script=ONLY_ONLINE)
    tablet.load()
    expect(tablet.notice).to_contain_text("no voice of its own")
    tablet.throw("653")
    tablet.tap("Menu")
    caller = tablet.control(re.compile("^Caller"))
    expect(caller).to_contain_text("no voice of its own")
    assert tablet.page.evaluate("spoken") == []
    tablet.page.evaluate(INSTALL_A_VOICE)
    expect(caller).to_contain_text("Speaks each hand")
    tablet.tap("Close", tablet.dialog.locator(".dialog-head"))
    tablet.stand()
    voices, texts = zip(*tablet.page.evaluate("spoken"), strict=True)  # the throw too, if it still waited
    assert (set(voices), "" in texts, texts[-1]) == ({"Daniel"}, True, "Bo to play")


def test_blocked_speech_is_explained_and_a_new_winner_is_announced_in_a_fitting_voice(live, open_device):
    tablet = open_device(live.url, script=APPLE, locale="fr")
    tablet.load("zanzi", rounds=1)
    expect(tablet.notice).to_contain_text("empêche l’annonceur de parler")
    tablet.tap("Fermer")
    tablet.load("zanzi", moves=["653", "stand", "543"], rounds=1)
    tablet.tap(tablet.page.locator(".sheet .throw").first)
    tablet.tap(tablet.control("2", tablet.dialog.get_by_role("group").first))
    tablet.wait_until("spoken.length > 0")
    assert tablet.page.evaluate("spoken") == [["Thomas", "Bo gagne"]]
