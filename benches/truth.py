#!/usr/bin/env python3
"""Is what baem says of a wrong program true?

    benches/truth.py FOLDER BAEM [--each N] [--slow N] [--no-edits]

A model wrote the right programs in `marked/` without sight of baem's code. Each has comments that,
once uncommented, print the head's cell in every second. Every third mutant has two faults, and every
seventh a debug loop. A game or a sentence is false if the marker's moves contradict it. A cause is
false if it and the mutant do not fail the same tests of a set that no diagnosis uses. A line is right
if a mutation is on it.
"""

import argparse
import json
import os
import random
import re
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import mutation

MARKER = re.compile(r"(?m)^( *)(?:#|//)@ (.*)")
READING = re.compile(r"input|scanf|cin|[rR]ead|next|import|include")
TWO_LOOPS = "for (int da = 0; da < 3; da++) for (int db = 0; db < 3; db++) "
DEBUG_LOOPS = {
    ".py": "for da in range(3): print([da + db for db in range(3)])",
    ".js": TWO_LOOPS.replace("int", "let") + "console.log(da, db);",
    ".java": TWO_LOOPS + 'System.out.print(da + db + " ");',
    ".c": TWO_LOOPS + '__builtin_printf("%d ", da + db);',
    ".cpp": TWO_LOOPS + '__builtin_printf("%d ", da + db);',
}
WORK = Path(tempfile.mkdtemp())

Moves = list[list[int]]


@dataclass
class Mutant:
    file: Path
    marked: str
    faulty: set[int]


def mutants(program: Path, count: int) -> list[Mutant]:
    source = program.read_text()
    lines, dice = source.splitlines(), random.Random(source)

    def edits(text: str) -> list[mutation.Mutant]:
        return [it for it in mutation.usual(text) if not READING.search(lines[it[0] - 1])]

    singles = dice.sample(edits(source), len(edits(source)))
    made = []
    for nth in range(count):
        # Once the single edits are used up, all further mutants have two.
        has_two = nth % 3 == 2 or not singles
        line, text = dice.choice(edits(source)) if has_two else singles.pop()
        other, text = dice.choice(edits(text)) if has_two else (line, text)
        file = WORK / f"{program.stem}-{program.suffix[1:]}-{nth}" / f"Main{program.suffix}"
        file.parent.mkdir()
        chatty = MARKER.sub(r"\1" + DEBUG_LOOPS[program.suffix], text)
        file.write_text(chatty if nth % 7 == 6 else text)
        loops = {n for n, it in enumerate(lines, 1) if MARKER.match(it) and nth % 7 == 6}
        made.append(Mutant(file, MARKER.sub(r"\1\2", text), {line, other} | loops))
    return made


def output(*words: object) -> str:
    command = [*map(str, words), "--locale", "en"]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def judged(baem: str, file: Path, *flags: object) -> Any:
    report = output(baem, "judge", file, "--json", "-", "--games", 0, "-j", 1, *flags)
    return json.loads(report)["submissions"][0]


def true_moves(baem: str, mutant: Mutant, case: str) -> tuple[Moves, bool]:
    """The marker's first moves, and whether those are all."""
    marked, text = mutant.file.parent / "marked" / mutant.file.name, mutant.marked
    marked.parent.mkdir()
    for old, new in [("stderr", "stdout"), ("System.err", "System.out"), (".error", ".log")]:
        text = text.replace(old, new)
    marked.write_text(text.replace('fprintf(stdout, "HEAD', 'fflush(stdout), dprintf(1, "HEAD'))
    (marked.parent / "in").write_text(case)
    ran = output(baem, "run", marked, marked.parent / "in", "--no-edits")
    before = ran.split("\n    | [...]")[0].split("\n  expected")[0]
    moves = [[int(r), int(c)] for r, c in re.findall(r"HEAD (-?\d+) (-?\d+)\n", before + "\n")]
    return moves, "[...]" not in ran and not ran.startswith(("TLE", "OLE", "MLE"))


def is_true_sentence(words: str, moves: Moves, is_whole: bool) -> bool:
    second, *cell = map(int, re.findall(r"-?\d+", words)[:3] or [0])
    if "your snake goes to" in words or "your snake enters" in words:
        if moves[second - 1 : second] != [cell] and (is_whole or len(moves) >= second):
            return False
        return not (is_whole and "and goes on" in words and len(moves) == second)
    ends = ["plays the right game", "your program ends the game", "makes no further move"]
    return len(moves) == second or not is_whole or not any(it in words for it in ends)


@cache
def killers(baem: str, mistake: str) -> list[bool]:
    games = sorted((WORK / "check").glob("*.in"))
    answers = [output(baem, "solve", it, "--mistake", mistake) for it in games]
    return [a != b.with_suffix(".out").read_text() for a, b in zip(answers, games, strict=True)]


def is_true_cause(baem: str, file: Path, mistake: str) -> bool:
    tests = judged(baem, file, "--tests", WORK / "check", "--all", "--no-explain")["tests"]
    return [it["verdict"] != "AC" for it in tests] == killers(baem, mistake)


def outcomes(baem: str, mutant: Mutant, flags: list[str]) -> list[str]:
    result = judged(baem, mutant.file, "--tests", WORK / "tests", *flags)
    if result["verdict"] in ("AC", "CE", None):
        return []
    lines, causes = [it["line"] for it in result["lines"]], result["diagnosis"]
    facts = {
        "wrong": True,
        "faulty line first": bool(mutant.faulty & set(lines[:1])),
        "among three": bool(mutant.faulty & set(lines)),
        "cause checked": len(causes) == 1 and causes != ["debug-output"],
    }
    if facts["cause checked"]:
        facts["false cause"] = not is_true_cause(baem, mutant.file, causes[0])
    case, seen = (result["counterexample"] or result["failure"])["input"], result["observed"]
    moves: Moves = []
    if seen:
        heads, (moves, is_whole) = seen["heads"], true_moves(baem, mutant, case)
        shared = min(len(heads), len(moves))
        is_true = heads[:shared] == moves[:shared]
        is_true &= not is_whole or len(moves) - len(heads) in (0, 1)
        is_true &= is_true_sentence(seen["description"], moves, is_whole)
        facts |= {"game shown": True, "false game or sentence": not is_true}
    if any(name.startswith("false") and holds for name, holds in facts.items()):
        print(f"{mutant.file} {mutant.faulty} {causes}: {case!r}\n  {seen}\n  for {moves[:12]}")
    (mutant.file.parent / "result.json").write_text(json.dumps(result))
    return [name for name, holds in facts.items() if holds]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("baem")
    parser.add_argument("--each", type=int, default=20, help="mutants of a program")
    parser.add_argument("--slow", type=int, help="the same in C++ and Java, if that differs")
    args, flags = parser.parse_known_args()
    output(args.baem, "gen", "--recipe", "quick", "--out", WORK / "tests")
    output(args.baem, "gen", "--size", 24, "--seed", 34, "--out", WORK / "check")
    every = []
    for program in sorted(args.folder.iterdir()):
        is_slow = program.suffix in (".cpp", ".java") and args.slow is not None
        every += mutants(program, args.slow if is_slow else args.each)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        found = pool.map(lambda it: outcomes(args.baem, it, flags), every)
        totals = Counter(name for own in found for name in own)
    print(dict(totals), f"of {len(every)} in {sum(os.times()[2:4]):.0f} s of CPU time, in {WORK}")


if __name__ == "__main__":
    main()
