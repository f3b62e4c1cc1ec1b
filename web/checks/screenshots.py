"""Takes a picture of every state of the page, to be looked at after a change to its design.

Usage: screenshots.py FOLDER [WIDTH-LANGUAGE-SCHEME...], as in 390-ko-dark.
"""

import base64
import sys
from collections.abc import Iterator
from pathlib import Path

from driver import ROOT, Server, Visitor, open_browser

USUAL = ["1280-en-light", "1280-ko-dark", "390-ko-light", "390-en-dark"]
RIGHT = (ROOT / "examples" / "solutions" / "snake.py").read_text()
ENDLESS = RIGHT.replace("second += 1", "second += 1\n    while second == 3 == n:\n        pass")


def states(visitor: Visitor, server: Server) -> Iterator[str]:
    """Takes the page from each state to the next, and yields their names."""
    yield "first"
    visitor.click("#show-statement")
    yield "statement"
    visitor.click("#statement button")
    server.delay = 3
    visitor.click("#example")
    visitor.find("#outcome .status progress[value]")
    yield "download"
    visitor.find("#result[data-state=done]")
    yield "wrong"
    while visitor.text(".next"):
        visitor.click(".next")
    yield "hints"
    visitor.click(".apply")
    visitor.find("#result[data-state=done] .verdict.fine")
    yield "accepted"
    visitor.paste((ROOT / "examples" / "solutions" / "Main.java").read_text())
    visitor.find("#notice pre")
    yield "java"
    visitor.judge(ENDLESS, ":has(.verdict)")
    yield "busy"
    visitor.click("#outcome .status button")
    visitor.find(".stopped")
    yield "stopped"
    for name, text in [
        ("endless", ENDLESS),
        ("compile-error", RIGHT.replace("print(second)", "print(second")),
        ("no-verdict", "import time\ntime.sleep(1)\n" + RIGHT),
        ("crash", RIGHT.replace("turns.get(str(second))", "turns[str(second)]")),
    ]:
        visitor.judge(text)
        yield name
    visitor.paste((ROOT / "examples" / "wrong.py").read_text())
    visitor.click("#to-input")
    yield "input-empty"
    visitor.find("#typed").send_keys("6\n1\n3 7")
    visitor.find("#answer .failure")
    yield "input-invalid"
    visitor.click("#sample")
    visitor.click("#answer .primary")
    visitor.find(".own-run .verdict")
    yield "input-right"
    visitor.browser.execute_script("location.hash = 'input=2/3/1_2/2_2/2_1/3/1_D/2_D/3_D'")
    visitor.find(".own-run:empty")
    visitor.click("#answer .primary")
    visitor.find("#answer .double")
    yield "input-wrong"
    visitor.click("#to-tests")
    visitor.click("#generate .primary")
    visitor.find("#generated a")
    yield "tests"
    visitor.find("#seed").send_keys("x")
    yield "tests-bad-seed"


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    folder.mkdir(exist_ok=True)
    for look in sys.argv[2:] or USUAL:
        width, language, scheme = look.split("-")
        with open_browser("chromium", language, folder) as browser:
            size = {"width": int(width), "height": 800}
            device = {**size, "deviceScaleFactor": 1, "mobile": int(width) < 600}
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", device)
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
            server = Server()
            for nth, name in enumerate(states(Visitor(browser, server.address), server)):
                script = "scrollTo(0, 0); return document.documentElement.scrollHeight"
                clip = {
                    **size,
                    "x": 0,
                    "y": 0,
                    "scale": 1,
                    "height": browser.execute_script(script),
                }
                whole = {"clip": clip, "captureBeyondViewport": True}
                picture = browser.execute_cdp_cmd("Page.captureScreenshot", whole)["data"]
                (folder / f"{look}-{nth:02}-{name}.png").write_bytes(base64.b64decode(picture))


if __name__ == "__main__":
    main()
