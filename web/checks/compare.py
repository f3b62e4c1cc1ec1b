"""Judges the benchmark's programs on the page and on the command line, and lists the differences.

Usage: compare.py BROWSER [--whole] [FILE...]. It compares the verdict and the counterexample. With
`--whole` it waits for the end of each judgement, and compares the first line too.
"""

import sys
import time
from pathlib import Path

from command_line import judged
from driver import ROOT, Server, Visitor, open_browser

EXTENSIONS = [".py", ".js", ".c", ".cpp"]


def main() -> None:
    name, *rest = sys.argv[1:]
    is_whole = "--whole" in rest
    paths = [Path(word) for word in rest if word != "--whole"]
    benchmark = sorted((ROOT / "benches" / "lines" / "programs").rglob("*"))
    paths = paths or [path for end in EXTENSIONS for path in benchmark if path.suffix == end]
    same = 0
    with open_browser(name) as browser:
        visitor = Visitor(browser, Server().address)
        for path in paths:
            text = path.read_text()
            own = judged(text, path.suffix)
            wanted = {
                "verdict": own["verdict"],
                "input": (own["counterexample"] or {}).get("input"),
            }
            if is_whole:
                wanted["line"] = next((f"line {it['line']}" for it in own["lines"]), None)
            started = time.monotonic()
            shown = visitor.judge(text, "[data-state=done]" if is_whole else ":has(.case)")
            # Where nothing is shrunk, the page shows the failed test, and the JSON only names it.
            if visitor.text(".counterexample h2") != "Counterexample":
                shown["input"] = None
            differences = {key: (it, shown[key]) for key, it in wanted.items() if it != shown[key]}
            same += not differences
            reason = shown["failure"] or visitor.text("#notice")
            outcome = f"{differences} {reason}" if differences else "same"
            print(f"{path.name}  {time.monotonic() - started:.1f} s  {outcome}", flush=True)
    print(f"{same} of {len(paths)} are the same in {name}")


if __name__ == "__main__":
    main()
