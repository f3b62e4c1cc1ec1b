#!/usr/bin/env python3
"""Is the game that baem shows the game that the program really played?

    benches/truth.py FOLDER BAEM [MUTANTS_A_PROGRAM [FLAG...]]

A model wrote the right programs in `marked/` without sight of baem's code. Each has comments that,
once uncommented, print the head's cell in every second. Every third mutant has two faults. A game is
false if its moves are not the marker's, and a line is right if a mutation is on it.
"""

import json
import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import mutation

MARKER = re.compile(r"(?m)^(\s*)(?:#|//)@ ")
READING = re.compile(r"input|scanf|cin|[rR]ead|next|import|include")


def mutants(source: str, count: int) -> list[tuple[set[int], str]]:
    lines, dice = source.splitlines(), random.Random(source)

    def one(text: str) -> mutation.Mutant:
        return dice.choice(
            [it for it in mutation.usual(text) if not READING.search(lines[it[0] - 1])]
        )

    made = []
    for nth in range(count):
        line, text = one(source)
        other, text = one(text) if nth % 3 == 2 else (line, text)
        made.append(({line, other}, text))
    return made


def true_moves(baem: str, file: Path, case: str) -> tuple[list[list[int]], bool]:
    """The marker's first moves, and whether those are all."""
    marked = file.parent / "marked" / file.name
    marked.parent.mkdir()
    to_stdout = MARKER.sub(r"\1", file.read_text())
    for old, new in [
        ("stderr", "stdout"),
        ("System.err", "System.out"),
        ("console.error", "console.log"),
    ]:
        to_stdout = to_stdout.replace(old, new)
    marked.write_text(
        to_stdout.replace('fprintf(stdout, "HEAD', 'fflush(stdout), dprintf(1, "HEAD')
    )
    (marked.parent / "in").write_text(case)
    command = [baem, "run", str(marked), str(marked.parent / "in"), "--locale", "en"]
    ran = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    before = ran.split("\n    | [...]")[0].split("\n  expected")[0]
    moves = [[int(r), int(c)] for r, c in re.findall(r"HEAD (-?\d+) (-?\d+)\n", before + "\n")]
    return moves, "[...]" not in ran and not ran.startswith(("TLE", "OLE", "MLE"))


def outcomes(baem: str, file: Path, faulty: set[int], flags: list[str]) -> list[str]:
    command = [baem, "judge", str(file), "--json", "-", "--games", "1", *flags]
    done = subprocess.run(command, capture_output=True, check=False)
    judged: dict[str, Any] = json.loads(done.stdout)["submissions"][0]
    if judged["verdict"] in ("AC", "CE", None):
        return []
    found, lines = ["wrong"], [it["line"] for it in judged["lines"]]
    found += ["faulty line first"] * bool(faulty & set(lines[:1]))
    found += ["among three"] * bool(faulty & set(lines))
    if seen := judged["observed"]:
        case = (judged["counterexample"] or judged["failure"])["input"]
        heads, (moves, is_whole) = seen["heads"], true_moves(baem, file, case)
        shared = min(len(heads), len(moves) - (not is_whole))
        is_true = heads[:shared] == moves[:shared]
        is_true &= not is_whole or len(moves) - len(heads) in (0, 1)
        if "plays the right game" in seen["description"]:
            is_true &= len(moves) == int(
                (judged["counterexample"] or judged["failure"])["expected"]
            )
        found += ["game shown"] + ["false game"] * (not is_true)
        if not is_true:
            print(
                f"{file} {faulty}: {case!r}\n  {heads[:9]} for {moves[:9]}\n  {seen['description']}"
            )
    return found


def main() -> None:
    folder, baem, count, *flags = sys.argv[1:] + ["20"] * (len(sys.argv) == 3)
    work, jobs = Path(tempfile.mkdtemp()), []
    for program in sorted(Path(folder).iterdir()):
        for nth, (lines, text) in enumerate(mutants(program.read_text(), int(count))):
            file = work / f"{program.stem}-{program.suffix[1:]}-{nth}" / f"Main{program.suffix}"
            file.parent.mkdir()
            file.write_text(text)
            jobs.append((baem, file, lines, flags))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        totals = Counter(it for own in pool.map(outcomes, *zip(*jobs, strict=True)) for it in own)
    print(dict(totals), f"in {sum(os.times()[2:4]):.0f} s of CPU time")


if __name__ == "__main__":
    main()
