#!/usr/bin/env python3
"""Do scores follow from the groups' limits, and does DMOJ's judge award the same?

    SEEDS=1 PROGRAMS=mutants cargo bench --bench mutants
    benches/scores.py mutants [EVERY]

baem judges every program on every test of examples/groups.json. The score that the failed tests
allow is worked out here again, from the inputs alone. DMOJ judges every EVERY-th program (10).
Needs `baem` and `dmoj-cli` on the PATH.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

RECIPE = Path(__file__).resolve().parent.parent / "examples/groups.json"
GROUPS = json.loads(RECIPE.read_text())["groups"]


def run(*words: str | Path) -> str:
    return subprocess.run(words, capture_output=True, text=True, check=False).stdout


def keeps(limits: dict[str, int | list[int]], test: Path) -> bool:
    side, apples = map(int, test.read_text().split()[:2])
    spans = {key: span if isinstance(span, list) else [span] * 2 for key, span in limits.items()}
    values = {"side": side, "apples": apples}
    return all(low <= values[key] <= high for key, (low, high) in spans.items())


def allowed_score(failed: list[Path]) -> int:
    kept = [group for group in GROUPS if not any(keeps(group["limits"], it) for it in failed)]
    return sum(group["points"] for group in kept)


def dmoj_score(work: Path, program: str) -> int:
    submit = ["submit", "-tl", "1", "-ml", "131072", "snake", "C11", program]
    log = run("dmoj-cli", "-c", work / "judge.yml", "-e", "C11", "--no-ansi", "--", *submit)
    batches = [re.findall(r"Test case +\d+ (\S+)", part) for part in log.split("Batch #")[1:]]
    earned = zip(GROUPS, batches, strict=True)
    return sum(group["points"] for group, verdicts in earned if set(verdicts) == {"AC"})


def main(programs: Path, every: int, work: Path) -> int:
    tests = work / "tests"
    run("baem", "gen", "--recipe", RECIPE, "--out", tests)
    run("baem", "export", "--format", "dmoj", "--tests", tests, "--out", work / "problems/snake")
    runtime = {"gcc": shutil.which("gcc"), "gcc11": shutil.which("gcc")}
    settings = {"problem_storage_globs": [f"{work}/problems/*"], "runtime": runtime}
    (work / "judge.yml").write_text(json.dumps(settings))

    report = run(
        "baem", "judge", programs, "--tests", tests, "--all", "--no-explain", "--json", "-"
    )
    judged, differences = json.loads(report)["submissions"], 0
    for nth, each in enumerate(judged):
        failed = [tests / f"{it['name']}.in" for it in each["tests"] if it["verdict"] != "AC"]
        scores = {"baem": each["score"], "limits": allowed_score(failed)}
        if nth % every == 0:
            scores["dmoj"] = dmoj_score(work, each["path"])
        if len(set(scores.values())) > 1:
            differences += 1
            print(each["path"], scores)
    print("programs by score:", dict(Counter(each["score"] for each in judged)))
    print(f"{len(judged)} programs, {len(judged[::every])} also in DMOJ: {differences} differ")
    return 1 if differences or not judged else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        step = int(sys.argv[2]) if len(sys.argv) > 2 else 10
        sys.exit(main(Path(sys.argv[1]).resolve(), step, Path(folder)))
