"""Firefox and WebKit through WebDriver, at a phone's size."""

import math
import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, TimeoutException
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driving import PHONE
from tests.needs import need

PATIENCE = 20  # seconds
_TAP_GAP = 0.55  # seconds: the page takes a quicker second tap for a slip of the finger
_TOOLS = Path(__file__).parents[2] / ".tools/geckodriver/bin"
_NO_BACKGROUND_TRAFFIC = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
}
_FIND = """
    if (sessionStorage.errors) throw Error(`The page had errors: ${sessionStorage.errors}`);
    const [selector, text] = arguments;
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const words = (e) => e.ariaLabel ?? (e.labels?.[0] ?? e).textContent.trim();
    return [...top.querySelectorAll(selector)].findLast(
        (e) => e.checkVisibility() && new RegExp(text).test(words(e)));
"""
# Where a finger can reach the element, once it is still. A card may show only its corner.
_SPOT = """
    const [target] = arguments;
    const moves = ({ effect, playState }) => playState === "running"
        && effect.target.contains(target) && effect.getTiming().iterations !== Infinity;
    if (target.closest("[data-arriving]") || document.getAnimations().some(moves)) return null;
    target.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [[0.5, 0.5], [0.2, 0.25]]
        .map(([across, down]) => [x + width * across, y + height * down].map(Math.round))
        .find((point) => target.contains(document.elementFromPoint(...point)));
"""
_CONTROLS = ":is(button, a, input):not(:disabled, [aria-disabled=true])"


class Browser:
    """Each step waits until the page allows it, and looks only in the dialog on top, if any.

    A step fails if `watch.js` has noted an error.
    """

    def __init__(self, driver, resize):
        self.driver, self.resize = driver, resize
        self._tapped = {}
        resize(*PHONE)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [StaleElementReferenceException])
        try:
            return wait.until(lambda _: condition())
        except TimeoutException:
            shown = self.driver.execute_script("return document.body.innerText")
            pytest.fail(f"Waited for {what}, on a page that says:\n{shown}")

    def read(self, expression, *arguments):
        script = f"return {expression}"
        return self.until(lambda: self.driver.execute_script(script, *arguments), expression)

    def open(self, url):
        self._load(lambda: self.driver.get(url))

    def reload(self):
        self._load(self.driver.refresh)

    def _load(self, navigate):
        """Firefox's driver may return before the load, if a closed sheet is stepping back."""
        self.read("window.isOldPage = true")
        navigate()
        self.read("!window.isOldPage && document.readyState === 'complete'")

    def look(self, selector, text=""):
        return self.driver.execute_script(_FIND, selector, text)

    def see(self, selector, text=""):
        return self.until(lambda: self.look(selector, text), f"{selector} {text}")

    def tap(self, text="", selector=_CONTROLS, same_again=False):
        """`same_again` is for keys that stay as they are, and so take quick taps."""

        def spot():
            target = self.look(selector, text)
            return target and self.driver.execute_script(_SPOT, target)

        what = f"a tap on {selector} {text}"
        point = self.until(spot, what)
        tab = self.driver.current_window_handle
        if not same_again and math.dist(point, self._tapped.get(tab, (0, 0))) < 50:
            time.sleep(_TAP_GAP)
            point = self.until(spot, what)
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(*point).click()
        actions.perform()
        self._tapped[tab] = point

    def type(self, label, text, enter=False):
        field = self.see("input", label)
        self.driver.execute_script("arguments[0].focus(); arguments[0].select()", field)
        field.send_keys(text)
        if enter:
            field.send_keys(Keys.ENTER)


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    driver = shutil.which("geckodriver") or shutil.which("geckodriver", path=_TOOLS)
    need(program and driver, "Firefox or geckodriver is not installed, so Firefox is not toured.")
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = program, True
    options.add_argument("--headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    for name, value in _NO_BACKGROUND_TRAFFIC.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(driver, log_output=str(folder / "firefox.log"))
    with webdriver.Firefox(options, service) as session:

        def resize(width, height):
            session.browsing_context.set_viewport(
                context=session.current_window_handle, viewport={"width": width, "height": height}
            )

        yield Browser(session, resize)


@contextmanager
def webkit(folder):
    driver = shutil.which("WebKitWebDriver")
    program = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)
    present = driver and program and shutil.which("Xvfb")
    need(present, "webkit2gtk-driver or xvfb is not installed, so WebKit is not toured.")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(program)
    options.add_argument("--automation")
    # The toolbar's padding would keep the window wider than a phone.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text("button, entry { padding: 0; margin: 0; min-width: 0 }")
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations = false\n")
    log = folder / "webkit.log"
    with _screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "XDG_CACHE_HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "NO_AT_BRIDGE": "1",
            "no_proxy": "*",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # with no GPU it is many times slower
        }
        service = webdriver.WebKitGTKService(driver, log_output=str(log), env=environment)
        with webdriver.WebKitGTK(options, service) as session:

            def resize(width, height):
                bars = session.execute_script("return outerHeight - innerHeight")
                session.set_window_size(width, height + bars)

            yield Browser(session, resize)


@contextmanager
def _screen():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x1100x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
