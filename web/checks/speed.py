"""The time until a wrong Python program has its counterexample, on the page and the command line.

Usage: speed.py BROWSER. The two take turns, and the page's runtime is loaded before. Every turn adds
another comment to the program, so that the command line cannot reuse a judgement.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from command_line import BAEM
from driver import ROOT, Server, Visitor, open_browser

ROUNDS = 3
PROGRAMS = sorted((ROOT / "benches" / "lines" / "programs" / "unseen").glob("*.py"))
TIMED = """
const [done, started] = [arguments[0], performance.now()];
result.replaceChildren();
result.dataset.state = "";
const watch = new MutationObserver(() => {
    if (result.querySelector(".case")) done((performance.now() - started) / 1000, watch.disconnect());
});
watch.observe(result, {childList: true});
submit.click();
"""


def on_command_line(text: str) -> float:
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        Path(file.name).write_text(text)
        started, seconds = time.monotonic(), 0.0
        command = [BAEM, "judge", file.name, "--locale", "en"]
        pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
        with subprocess.Popen(command, stdout=pipe, stderr=nowhere, text=True) as process:
            for line in process.stdout or []:
                if line.startswith("  expected") and not seconds:
                    seconds = time.monotonic() - started
    return seconds


def on_page(visitor: Visitor, text: str) -> float:
    visitor.paste(text)
    seconds: float = visitor.browser.execute_async_script(TIMED)
    visitor.find("#result[data-state=done]")
    return seconds


def main() -> None:
    with open_browser(sys.argv[1]) as browser:
        visitor = Visitor(browser, Server().address)
        visitor.judge(PROGRAMS[0].read_text())
        for path in PROGRAMS:
            texts = [f"{path.read_text()}# {time.time()} {nth}\n" for nth in range(ROUNDS)]
            turns = [(on_command_line(text), on_page(visitor, text)) for text in texts]
            own, page = (median(times) for times in zip(*turns, strict=True))
            print(f"{path.name:9}{own:5.2f} s, and {page:.2f} s on the page: {page / own:.1f}x")


if __name__ == "__main__":
    main()
