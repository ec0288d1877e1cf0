"""Shows a loaded page on every kind of screen, and gathers what is wrong with its layout."""

import os
import re
from base64 import b64decode
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import expect

from tests import pseudo_language
from tests.browser.driving import DESKTOP, PHONE

SHORT_PHONE = (320, 454)
SHORT_PHONE_ON_ITS_SIDE = (568, 320)

_ON_ITS_WAY = ".loading, .invite-wait, [data-arriving]"
_FIND_FAULTS = Path(__file__).with_name("layout_faults.js").read_text(encoding="utf-8")
_FIND_UNPADDED = Path(__file__).with_name("unpadded_words.js").read_text(encoding="utf-8")
# A transparent page is laid out and hit-tested but not painted, and painting is the slow part.
_SET_OPACITY = """(opacity) => {
    for (const layer of document.querySelectorAll("html, dialog")) layer.style.opacity = opacity;
}"""


class Screen(NamedTuple):
    size: tuple[int, int]
    text: int = 100
    forced_colours: bool = False

    def __str__(self):
        forced = "-forced" if self.forced_colours else ""
        return f"{self.size[0]}x{self.size[1]}-{self.text}{forced}"


# Forced colours only add borders, so they share a pass with other conditions.
SCREENS = [
    Screen(SHORT_PHONE),
    Screen(SHORT_PHONE_ON_ITS_SIDE),
    Screen(DESKTOP, forced_colours=True),
    Screen(DESKTOP, text=200),
    Screen(PHONE, text=200),
    Screen(SHORT_PHONE_ON_ITS_SIDE, text=200),
    Screen(SHORT_PHONE, text=200, forced_colours=True),
]
if pseudo_language.WANTED:
    del SCREENS[2:]  # longer words tell on the small screens


class Sweep:
    """Call it with a page in each state worth checking. `LAYOUT_SHOTS` names a folder for PNGs."""

    def __init__(self, names=()):
        """`names` are the words on the pages that no catalog holds, such as the players'."""
        self._names = list(names)
        self._faults = defaultdict(list)
        self._sessions = {}
        self._screens = {}

    def show(self, page, screen):
        if page not in self._sessions:
            self._sessions[page] = page.context.new_cdp_session(page)
        send = self._sessions[page].send
        before, self._screens[page] = self._screens.get(page), screen
        if not before or before.text != screen.text:
            # The browser's own setting, since media queries ignore a style on the root.
            send("Page.setFontSizes", {"fontSizes": {"standard": 16 * screen.text // 100}})
        if not before or before.forced_colours != screen.forced_colours:
            page.emulate_media(forced_colors="active" if screen.forced_colours else "none")
        # Cheaper than Playwright's own resizing, which resizes the window too.
        width, height = screen.size
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        send("Emulation.setDeviceMetricsOverride", metrics)

    def __call__(self, page, name, also=None):
        """`also` takes the page and a screen, and gives further faults."""
        expect(page.locator(_ON_ITS_WAY)).to_have_count(0)
        if pseudo_language.WANTED:
            known = {"padding": pseudo_language.PADDING, "names": self._names}
            for fault in page.evaluate(_FIND_UNPADDED, known):
                self._faults[f"{name}: {fault}"].append("any screen")
        folder = os.environ.get("LAYOUT_SHOTS")
        if not folder:
            page.evaluate(_SET_OPACITY, "0")
        for screen in SCREENS:
            self.show(page, screen)
            faults = page.evaluate(_FIND_FAULTS, screen._asdict())
            for fault in [*faults, *(also(page, screen) if also else ())]:
                self._faults[f"{name}: {fault}"].append(str(screen))
            if folder:
                shot = self._sessions[page].send("Page.captureScreenshot")["data"]
                stem = re.sub(r"\W+", "-", f"{name} {screen}")
                Path(folder, f"{stem}.png").write_bytes(b64decode(shot))
        self.show(page, SCREENS[0])
        page.evaluate(_SET_OPACITY, "")

    def report(self):
        return "\n".join(f"{fault} [{' '.join(where)}]" for fault, where in self._faults.items())
