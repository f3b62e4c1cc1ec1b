"""Serves web/dist, or $BAEM_PAGE, and uses it in a real browser as a visitor would."""

import functools
import http.server
import os
import shutil
import threading
import time
from pathlib import Path
from typing import Any

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

ROOT = Path(__file__).resolve().parents[2]
DIST = Path(os.environ.get("BAEM_PAGE", ROOT / "web" / "dist"))
# The page is served below the root, as GitHub Pages does.
SUB_PATH = "/some/folder/"
PASTE = """
const editor = document.querySelector('.cm-content');
const paste = new Event('paste', {bubbles: true, cancelable: true});
paste.clipboardData = {getData: () => arguments[0]};
editor.dispatchEvent(paste);
"""


def open_browser(name: str, language: str = "en", downloads: Path | None = None) -> WebDriver:
    if name == "firefox":
        firefox = webdriver.FirefoxOptions()
        firefox.binary_location = shutil.which("firefox-esr") or ""
        firefox.add_argument("-headless")
        firefox.set_preference("intl.accept_languages", language)
        if downloads:
            firefox.set_preference("browser.download.folderList", 2)
            firefox.set_preference("browser.download.dir", str(downloads))
        return webdriver.Firefox(firefox, webdriver.FirefoxService(shutil.which("geckodriver")))
    if name == "webkit":
        # It has no headless mode, so it needs a display, such as that of xvfb-run.
        webkit = webdriver.WebKitGTKOptions()
        webkit.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        webkit.add_argument("--automation")
        # Without a graphics card, compositing takes more time than judging.
        plain = {**os.environ, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=plain)
        return webdriver.WebKitGTK(webkit, service)
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    flags = ["--headless", "--disable-background-networking", "--disable-component-update"]
    for flag in flags + [f"--accept-lang={language}"] + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    if downloads:
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


class Server(http.server.ThreadingHTTPServer):
    """A plain static server on a port of its own, so that each has an empty cache in the browser."""

    def __init__(self, folder: Path = DIST) -> None:
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.requests: list[str] = []
        # How long to wait before each answer, for looking at a download under way.
        self.delay = 0.0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class Handler(http.server.SimpleHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        self.server.requests.append(self.path)
        if not self.path.startswith(SUB_PATH):
            return self.send_error(404)
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        time.sleep(self.server.delay * ("stdlib" in self.path))
        return super().do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        pass


class Visitor:
    def __init__(self, browser: WebDriver, address: str | None = None) -> None:
        self.browser = browser
        if address:
            browser.get(address)

    def find(self, selector: str, seconds: float = 120) -> WebElement:
        """Waits until there is such an element."""
        wait = WebDriverWait(self.browser, seconds, 0.05)
        return wait.until(lambda it: it.find_element(By.CSS_SELECTOR, selector), selector)

    def text(self, selector: str) -> str | None:
        script = "return document.querySelector(arguments[0])?.textContent"
        found: str | None = self.browser.execute_script(script, selector)
        return found

    def click(self, selector: str) -> None:
        element = self.find(selector)
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def paste(self, text: str) -> None:
        """Replaces the program in the editor."""
        self.find(".cm-content").send_keys(webdriver.Keys.CONTROL, "a")
        self.browser.execute_script(PASTE, text)

    def submit(self) -> None:
        """The earlier result is taken away first, so that it cannot be mistaken for the new one."""
        self.browser.execute_script("document.querySelector('#outcome .status button').click()")
        self.find("#result:not([data-state=busy])")
        clear = "result.replaceChildren(); notice.replaceChildren(); result.dataset.state = ''"
        self.browser.execute_script(clear)
        self.click("#submit")

    def judge(self, text: str, until: str = "[data-state=done]") -> dict[str, Any]:
        """Returns what the page shows once the result matches `until`, or nothing more will come."""
        self.paste(text)
        self.submit()
        self.find(f"#result:is({until}, [data-state=done]), #notice:not(:empty)", 240)
        return self.result()

    def result(self) -> dict[str, Any]:
        selectors = {
            "verdict": ".badge",
            "input": "pre.input",
            "got": "pre.got",
            "trouble": ".trouble",
            "compiler": ".compiler",
            "seen": ".seen",
            "line": ".place .line",
            "failure": ".failure p",
        }
        return {name: self.text(f"#result {selector}") for name, selector in selectors.items()}
