"""What "Read to me" says, with a stand-in for the device's voices."""

import io
import shutil
import subprocess
import wave

from playwright.sync_api import expect

from cowcards.cowbell.internal import run_puzzle
from tests.browser.chickens_moves import tap_row
from tests.browser.cowbell_tables import card, click_move, corner, hand, table_at
from tests.browser.driving import button, close_sheet
from tests.browser.test_puzzles import play
from tests.cowbell.puzzle_moves import solution_of
from tests.needs import need

READING = {"settings": {"readAloud": True}}
# An utterance ends at once, unless `slow` is set: it then ends at `finish()`.
STAND_IN = """
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.assign(window, { said: [], used: new Set(), cut: [], voices: [], slow: false });
let speaking = null;
window.finish = () => {
    const ended = speaking;
    speaking = null;
    ended?.onend();
};
window.addVoices = (...more) => {
    voices.push(...more.map(([name, lang, localService]) => (
        { name, lang, localService, default: !localService })));
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};
const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => [...voices],
    speak(utterance) {
        if (!navigator.userActivation.hasBeenActive || speaking) console.error("Spoke out of turn");
        if (!utterance.text) return;
        said.push(utterance.text);
        used.add(utterance.voice.name);
        speaking = utterance;
        if (!slow) queueMicrotask(finish);
    },
    cancel() {
        if (speaking) cut.push(speaking.text);
        speaking = null;
    },
});
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
"""
OWN_VOICE = "addVoices(['own', 'en_US', true]);"
# Each utterance lasts as long as espeak-ng takes to say it.
TIMED = """
slow = true;
const { speak } = speechSynthesis;
speechSynthesis.speak = async (utterance) => {
    speak(utterance);
    if (!utterance.text) return;
    const start = performance.now();
    const end = start + 1000 * (await secondsToSay(utterance.text, utterance.rate));
    setTimeout(() => speaking === utterance && finish(), end - performance.now());
};
"""
RIVALS = ["sea-cow-barn sea-cow-field", "cat-cow-barn cat-cow-field", "moon-cow-barn milk-it-sky"]


def stand_in(page, script=OWN_VOICE):
    page.add_init_script(STAND_IN + script)
    page.reload()
    return page


def seconds_to_say(text, rate):
    command = ["espeak-ng", "--stdout", "-s", str(round(175 * rate)), text]
    sound = subprocess.run(command, capture_output=True, check=True).stdout
    with wave.open(io.BytesIO(sound)) as heard:
        return len(sound) / heard.getsampwidth() / heard.getframerate()


def timed(page):
    need(shutil.which("espeak-ng"), "espeak-ng is not installed, so speech is not timed.")
    page.expose_function("secondsToSay", seconds_to_say)
    return stand_in(page, OWN_VOICE + TIMED)


def hears(page, words):
    page.wait_for_function("words => said.some((text) => text.includes(words))", arg=words)


def test_it_says_so_until_the_device_has_a_voice_of_its_own(visit):
    page = visit()
    button(page, "Settings").click()
    page.get_by_role("checkbox", name="Read to me").check()
    no_voice = page.get_by_text("This device has no voice")
    if not page.evaluate("speechSynthesis.getVoices().length"):
        expect(no_voice).to_be_visible()
    close_sheet(page)

    stand_in(page, "addVoices(['remote', 'en-GB', false], ['french', 'fr-FR', true]);")
    button(page, "Settings").click()
    expect(no_voice).to_be_visible()
    page.evaluate(OWN_VOICE)
    expect(no_voice).to_have_count(0)

    # A lesson waits for the first tap and for a voice, and breaks off when the page is left.
    page.goto("/learn/cowbell")
    page.locator(".lesson p").click()
    page.evaluate(f"slow = true; {OWN_VOICE}")
    hears(page, "The aim is to get rid of your cards")
    page.get_by_role("link", name="Home").click()
    page.wait_for_function("cut.length === 1")
    assert page.evaluate("[said.length, ...used]") == [1, "own"]


def test_alone_with_bots_it_names_your_cards_and_keeps_up(server, sit):
    table = table_at(server, "mad-cow-sky cash-cow-sky", *RIVALS, deck="brown-cow-barn")
    page = stand_in(sit(table, 0, stored=READING))
    page.locator(".cb-prompt").click()
    hears(page, "Your turn: Nothing fits, so draw.")
    click_move(page, "draw")
    hears(page, "Brown Cow")
    hears(page, "Your turn: Play")

    page.evaluate("slow = true; said.length = 0")
    click_move(page, "play brown-cow-barn")
    expect(page.locator(".frame-side li")).to_have_count(6)
    expect(page.locator(".cb[data-settled='6']")).to_be_visible()
    page.wait_for_function("() => (finish(), said.at(-1).startsWith('Your turn'))")
    assert page.evaluate("said")[-2] == table.state(0)["log"][-1]

    button(page, "Mute", exact=False).click()
    page.wait_for_function("cut.some((text) => text.startsWith('Your turn'))")


def test_at_a_real_voices_pace_the_prompt_waits_for_one_sentence(server, sit):
    table = table_at(server, "mad-cow-barn cash-cow-sky cash-cow-field", *RIVALS)
    page = timed(sit(table, 0, stored=READING, has_touch=True))
    held = card(page, "mad-cow-barn")
    held.tap(position=corner(held))
    hears(page, "is lifted")
    button(page, "Play Mad Cow", exact=False).tap()
    expect(page.locator(".cb[data-settled='5'] .yours")).to_be_visible()
    hears(page, "Nothing fits")
    said, cut = page.evaluate("[said, cut]")
    assert any("is lifted" in text for text in cut)
    after_the_move = said[next(n for n, text in enumerate(said) if "is lifted" in text) + 1 : -1]
    assert [text for text in after_the_move if text not in cut] == table.state(0)["log"][-1:]


def test_at_a_real_voices_pace_the_win_and_the_scores_are_said(server, sit):
    table = table_at(server, "mad-cow-barn cash-cow-sky", "sea-cow-barn cowbell")
    page = timed(sit(table, 0, stored=READING))
    click_move(page, "play mad-cow-barn")
    hears(page, "Cow chips")
    said, cut = page.evaluate("[said, cut]")
    winner = table.state()["seats"][1]["name"]
    assert said[-2:] == [
        f"{winner} rang the cowbell to win!",
        f"{winner} wins! Cow chips: {winner}, 0 and Ada, 5.",
    ]
    assert said[-2] not in cut


def test_a_puzzle_is_read_from_its_goal_to_its_end(visit):
    stored = {**READING, "puzzles": {"run": {"seed": 1, "number": 2, "missed": []}}}
    page = stand_in(visit("/puzzles/run", stored=stored))
    page.locator(".puzzle-strip p").click()
    hears(page, "this turn")
    play(page, solution_of(run_puzzle(1, 2)))
    hears(page, "Solved")
    assert any(text.startswith("You played") for text in page.evaluate("said"))


def test_in_company_it_says_only_what_a_spectator_is_told(server, sit):
    table = server.table("cowbell", "Ann", "Bo", first=0, rules={"free_draw": True})
    view = table.state()["view"]
    seat = view["turn"]
    page = stand_in(sit(table, seat, stored=READING, network_errors=True))
    hand(page).and_(page.locator(":not([data-playable])")).last.dispatch_event("click")
    page.locator(".cb-prompt").click()
    expect(page.locator(".toast")).to_be_visible()
    hears(page, "Your turn")
    table.play("draw")
    hears(page, "You drew")
    assert page.evaluate("said.slice(0, 2)") == [
        f"Your turn: The scene is {view['scene'].title()}.",
        "You drew a card.",
    ]

    # Two at one device, and a row that one hides from the other.
    match = server.table("chickens", "Ann", "Bo", first=0)
    setter, guesser = ("Ann", "Bo") if match.state()["view"]["turn"] == 0 else ("Bo", "Ann")
    page = stand_in(sit(match, 0, 1, stored=READING))
    page.locator(".hand-over h2").click()
    hears(page, f"Pass the device to {setter}.")
    button(page, f"I'm {setter}").click()
    hears(page, f"Hide a row from {guesser}")
    tap_row(page, "SHSH", "Hide")
    hears(page, f"Pass the device to {guesser}.")
    button(page, f"I'm {guesser}").click()
    tap_row(page, "DDCC", "Guess")
    hears(page, "diamonds, diamonds, clubs, clubs")
    said = " ".join(page.evaluate("said"))
    assert "You hid a row." in said
    assert "spades" not in said
    assert "hearts" not in said
