#!/usr/bin/env python3
"""How well are wrong programs explained, whose faulty lines are known?

    benches/labelled.py LABELS BAEM [OTHER_BAEM]

LABELS is a JSON list of `{"file": PATH, "lines": [NUMBER, ...]}`. The binaries take turns. Each
judgement is kept beside LABELS, so that its sentences and its patch can be read.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Any


def explained(baem: str, file: str) -> tuple[Any, float]:
    """The judgement, and its CPU time."""
    before = sum(os.times()[2:4])
    command = [baem, "judge", file, "--json", "-", "--locale", "en", "--no-cache"]
    report = subprocess.run(command, capture_output=True, check=False).stdout
    return json.loads(report)["submissions"][0], sum(os.times()[2:4]) - before


def main() -> None:
    path, binaries = Path(sys.argv[1]), sys.argv[2:]
    totals: dict[str, Counter[str]] = {baem: Counter() for baem in binaries}
    seconds: dict[str, list[float]] = {baem: [] for baem in binaries}
    for label in json.loads(path.read_text()):
        for baem in binaries:
            result, cpu = explained(baem, label["file"])
            kept = path.with_name(f"{Path(baem).name}-{Path(label['file']).name}.json")
            kept.write_text(json.dumps(result))
            is_faulty = [it["line"] in label["lines"] for it in result["lines"]]
            facts = {
                "programs": True,
                "game shown": result["observed"] is not None,
                "faulty line first": any(is_faulty[:1]),
                "among three": any(is_faulty),
                "patch": any("passes every test" in it["reason"] for it in result["lines"]),
            }
            totals[baem].update(name for name, holds in facts.items() if holds)
            seconds[baem].append(cpu)
    for baem in binaries:
        print(f"{baem}: {dict(totals[baem])}, median {median(seconds[baem]):.1f} s of CPU time")


if __name__ == "__main__":
    main()
