"""The steps that many browser tests share."""

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

PATIENCE = 20_000  # milliseconds: generous, as a busy machine must not fail a test
PHONE = (390, 844)
SMALL_PHONE = (320, 568)
PHONE_ON_ITS_SIDE = (844, 390)
DESKTOP = (1440, 900)

_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

NOTE_TAPS = """addEventListener("pointerdown", ({ x, y, target, pointerType, timeStamp }) => {
    const control = target.closest("a, button, label");
    window.lastTap = { x, y, pointerType, timeStamp, control, words: control?.textContent };
}, true)"""

_PAUSE_IF_UNDER_THE_FINGER = """async (element, offCentre) => {
    const tap = window.lastTap;
    if (!tap || performance.now() - tap.timeStamp > 3000) return;
    if (element === tap.control && element.textContent === tap.words) return;
    element.scrollIntoViewIfNeeded();
    const { x, y, width, height } = element.getBoundingClientRect();
    const rising = document.getAnimations().some((each) => each.effect.target?.matches("dialog"));
    const reach = (tap.pointerType === "mouse" ? 16 : 44) + (offCentre ? height : 0);
    const near = Math.hypot(x + width / 2 - tap.x, y + height / 2 - tap.y) < reach;
    if (near || rising) await new Promise((done) => setTimeout(done, 550));
}"""


def deliberately(act):
    """Makes a locator's action pause, as a person does, at a new control under the last tap."""

    def paused(locator, **options):
        off_centre = "position" in options
        locator.evaluate(_PAUSE_IF_UNDER_THE_FINGER, off_centre, timeout=options.get("timeout"))
        return act(locator, **options)

    return paused


def await_seat_adoption(page):
    """Waits until the page has offered each table's first stored token to the device's player."""
    page.wait_for_function(
        """() => Object.values(JSON.parse(localStorage["cowcards.tables"]).data).every(
            ({ owners }) => owners && !Object.values(owners).some((each) => each.unclaimed))"""
    )


def button(within, name, exact=True):
    return within.get_by_role("button", name=name, exact=exact)


def sheet(page):
    """The dialog on top."""
    return page.get_by_role("dialog").last


def choose_from_menu(page, item):
    button(page, "Menu").click()
    button(sheet(page), item).click()


def close_sheet(page):
    count = page.get_by_role("dialog").count()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(count - 1)


def keep_for_offline(page):
    """From the home page."""
    button(page, "Settings").click()
    button(sheet(page), "Keep for offline").click()
    close_sheet(page)


def open_puzzle_door(page, name):
    """From the home page."""
    page.get_by_role("link", name="Puzzles").click()
    page.get_by_role("link", name=name).click()


def unfold(within, title):
    fold = within.locator("details:not([open]) > summary", has_text=title)
    expect(within.locator("summary", has_text=title)).to_be_visible()
    if fold.count():
        fold.click()


def folded_button(page, name):
    """A button on a player's page, after opening the fold that it is in."""
    found = (
        page.get_by_role("main")
        .get_by_role("button", name=name, exact=True, include_hidden=True)
        .first
    )
    found.evaluate("(element) => { element.closest('details').open = true }")
    return found


def assert_accessible(page):
    """axe-core finds nothing at WCAG 2.2 AA on what the page shows now, in either theme."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    faults = page.evaluate(
        """async (values) => {
            const { dataset } = document.documentElement;
            const before = dataset.theme;
            const faults = [];
            // Only colours differ between the themes, so the second pass checks nothing else.
            const passes = {
                light: { type: "tag", values },
                dark: { type: "rule", values: ["color-contrast", "link-in-text-block"] },
            };
            for (const [theme, runOnly] of Object.entries(passes)) {
                dataset.theme = theme;
                const options = { runOnly, resultTypes: ["violations"], preload: false };
                for (const { id, nodes } of (await axe.run(options)).violations) {
                    for (const n of nodes) faults.push([theme, id, n.html, n.failureSummary] + "");
                }
            }
            dataset.theme = before;
            return faults;
        }""",
        _WCAG,
    )
    assert not faults, "\n".join(faults)


def assert_fits(page):
    """Nothing makes the page scroll sideways."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def listen(page):
    """From now on, `heard` in the page lists all that reaches its live region."""
    page.evaluate(
        """() => {
            window.heard = [];
            new MutationObserver((changes) => {
                for (const change of changes)
                    for (const node of change.addedNodes) heard.push(node.textContent);
            }).observe(document.querySelector("[data-announcer]"), { childList: true });
        }"""
    )
