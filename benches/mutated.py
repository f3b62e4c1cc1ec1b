#!/usr/bin/env python3
"""How many mutants of right programs does each way of searching reject?

    benches/mutated.py FOLDER BAEM [OTHER_BAEM] [--seeds N] [--fuzz SECONDS]

A model wrote the programs in `optimized/` and `styles/` without sight of the generators. A mutant
counts if it compiles, passes the samples, and is rejected by any search here or by `judge --deep`.
Fuzzing, being slow, gets only the mutants that pass `quick`.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path

import mutation


def verdicts(baem: str, files: list[Path], *flags: object) -> dict[Path, str]:
    if not files:
        return {}
    words = [baem, "judge", *files, "--no-explain", "--json", "-", *flags]
    done = subprocess.run(list(map(str, words)), capture_output=True, check=False)
    return {Path(it["path"]): it["verdict"] for it in json.loads(done.stdout)["submissions"]}


def rejected(baem: str, files: list[Path], *flags: object) -> set[Path]:
    return {file for file, it in verdicts(baem, files, *flags).items() if it not in ("AC", None)}


def generated(baem: str, work: Path, *flags: object) -> list[object]:
    """The flags that judge on this set and on nothing else."""
    folder = Path(tempfile.mkdtemp(dir=work))
    words = [baem, "gen", "--out", folder, *flags]
    subprocess.run(list(map(str, words)), capture_output=True, check=True)
    plays_on = "--add-tests" in subprocess.check_output([baem, "judge", "--help"], text=True)
    return ["--tests", folder, *(["--games", 0] if plays_on else [])]


def is_fuzzed_out(baem: str, file: Path, seconds: int, seed: int) -> bool:
    words = [baem, "fuzz", file, "--no-edits", "--seconds", seconds, "--seed", seed]
    done = subprocess.run(list(map(str, words)), cwd=file.parent, capture_output=True, check=False)
    return done.returncode == 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("binaries", nargs="+")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--each", type=int, default=20, help="mutants of each kind for a program")
    parser.add_argument("--fuzz", type=int, metavar="SECONDS")
    args = parser.parse_args()
    work, first, files = Path(tempfile.mkdtemp()), args.binaries[0], []
    for program in sorted(args.folder.iterdir()):
        for kind in [mutation.usual, mutation.shrunk]:
            for nth, (line, text) in enumerate(
                mutation.sample(kind(program.read_text()), args.each)
            ):
                files.append(work / f"{program.stem}-{line}-{kind.__name__}{nth}{program.suffix}")
                files[-1].write_text(text)
    (work / "samples.json").write_text(
        json.dumps({"tests": [{"scenario": f"sample-{nth}"} for nth in (1, 2, 3)]})
    )
    samples = generated(first, work, "--recipe", work / "samples.json")
    files = [file for file, it in verdicts(first, files, *samples).items() if it == "AC"]
    hard = sorted(set(files) - rejected(first, files, *generated(first, work, "--recipe", "quick")))

    found = {}
    for baem in args.binaries:
        found[f"{baem} judge"] = rejected(baem, files)
        for seed in range(1, args.seeds + 1):
            tests = generated(baem, work, "--recipe", "thorough", "--seed", seed)
            found[f"{baem} thorough, seed {seed}"] = rejected(baem, files, *tests)
    wrong = set().union(*found.values())
    wrong |= rejected(first, sorted(set(files) - wrong), "--deep")
    print(f"{len(files)} pass the samples; {len(wrong)} are wrong, in {work}")
    for search, own in found.items():
        print(f"{search}: {len(own)}; missed {sorted(it.name for it in wrong - own)}", flush=True)
    hard = [file for file in hard if file in wrong]
    for baem in args.binaries if args.fuzz else []:
        missed = [it.name for it in hard if not is_fuzzed_out(baem, it, args.fuzz, 1)]
        print(f"{baem} fuzz: {len(hard) - len(missed)} of {len(hard)}; missed {missed}", flush=True)


if __name__ == "__main__":
    main()
