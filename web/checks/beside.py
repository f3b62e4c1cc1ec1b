"""The waits that a phone feels most, on this page and on another build of it, in Chromium on Linux.

Usage: beside.py OTHER_DIST. Each runtime is loaded before, and the two pages take turns. The memory
is the most that any one process of the browser has held.
"""

import re
import sys
import time
from pathlib import Path
from statistics import median

from driver import DIST, ROOT, Server, Visitor, open_browser

ROUNDS = 3
CPP, NODE = (
    (ROOT / "examples" / "solutions" / f"snake.{end}").read_text() for end in ["cpp", "js"]
)
WRONG = CPP.replace("board[1][1] = BODY;", "")
PROGRAMS = {
    "C++ with <iostream>": (WRONG, ":has(.case)"),
    "C++ with all headers": ("#include <bits/stdc++.h>\n" + WRONG, ":has(.case)"),
    "endless JavaScript": ("for (;;);\n" + NODE, ":has(.verdict)"),
}


def peak_mb(process: int) -> int:
    """Of this process and all below it."""
    folder = Path(f"/proc/{process}")
    own = re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text())
    children = " ".join(it.read_text() for it in folder.glob("task/*/children")).split()
    return max([int(own[1]) * 1024 // 10**6 if own else 0, *(peak_mb(int(it)) for it in children)])


def measured(dist: Path, text: str, until: str) -> tuple[float, int]:
    with open_browser("chromium") as browser:
        visitor, seconds = Visitor(browser, Server(dist).address), []
        for _ in range(1 + ROUNDS):
            visitor.paste(text)
            visitor.submit()
            started = time.monotonic()
            visitor.find(f"#result{until}")
            seconds.append(time.monotonic() - started)
        driver: int = browser.service.process.pid  # type: ignore[attr-defined]
        return median(seconds[1:]), peak_mb(driver)


def main() -> None:
    for name, (text, until) in PROGRAMS.items():
        (own, own_mb), (other, other_mb) = (
            measured(dist, text, until) for dist in [DIST, Path(sys.argv[1])]
        )
        print(
            f"{name}: {own:.1f} s and {own_mb} MB, for {other:.1f} s and {other_mb} MB", flush=True
        )


if __name__ == "__main__":
    main()
