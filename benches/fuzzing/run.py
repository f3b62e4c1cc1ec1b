#!/usr/bin/env python3
"""The fuzzing benchmarks. docs/performance.md says what each measures."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
# Outside the checkout, as a user's crate is. It is kept, so that a second run builds nothing.
WORK = Path(tempfile.gettempdir()) / "baem-fuzzing"
CRATE = WORK / "user"
# As `baem fuzz` and the manual have them.
BUILD_FLAGS = ["--release", "--sanitizer", "none", "--no-trace-compares"]
SEARCH_FLAGS = ["-use_counters=0", "-entropic=0"]
# The games a second of each search that has used all its time since the last report.
PACES: list[int] = []


def call(*words: object, at: Path = CRATE, check: bool = True, **variables: object) -> str:
    env = os.environ | {"RUST_BACKTRACE": "0"} | {k: str(v) for k, v in variables.items()}
    command = [str(word) for word in words]
    done = subprocess.run(command, cwd=at, env=env, capture_output=True, check=False)
    output = (done.stderr + done.stdout).decode(errors="replace")
    if check and done.returncode != 0:
        raise SystemExit(f"{' '.join(command)} failed:\n{output}")
    return output


def emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def write_if_changed(path: Path, text: str) -> None:
    if not path.exists() or path.read_text() != text:
        path.write_text(text)


def copy_crate() -> None:
    skipped = shutil.ignore_patterns("Cargo.toml")
    shutil.copytree(HERE, CRATE, dirs_exist_ok=True, ignore=skipped)
    manifest = (HERE / "Cargo.toml").read_text().replace('"../.."', f"'{ROOT}'")
    write_if_changed(CRATE / "Cargo.toml", manifest)


def fuzz(command: str, target: str, *words: object, fault: str = "") -> str:
    options = [*BUILD_FLAGS, "--fuzz-dir", CRATE]
    return call("cargo", "fuzz", command, *options, target, *words, check=not fault, FAULT=fault)


def rows(program: str, *words: object) -> list[list[str]]:
    """What one of the crate's programs prints, without the compiler's warnings."""
    command = ["cargo", "run", "-q", "--release", "--bin", program, *map(str, words)]
    printed = subprocess.check_output(command, cwd=CRATE, text=True)
    return [line.split() for line in printed.splitlines()]


def faults(*kinds: str) -> list[tuple[str, int]]:
    """The name of each, and the apples and turns of its witness."""
    return [(name, int(size)) for kind, name, size in rows("list") if kind in kinds]


def time_to_find(target: str, fault: str, seed: int, limit: int) -> float | None:
    """From an empty corpus, with the fuzzer's start and without cargo's."""
    [fuzzer] = CRATE.glob(f"target/*/release/{target}")
    flags = [f"-seed={seed}", f"-max_total_time={limit}", f"-artifact_prefix={WORK}/found-"]
    flags.append("-print_final_stats=1")
    start = time.monotonic()
    log = call(fuzzer, *SEARCH_FLAGS, *flags, check=False, FAULT=fault)
    PACES.extend(int(pace) for pace in re.findall(r"Done \d+ runs[^$]*exec_per_sec: +(\d+)", log))
    return time.monotonic() - start if "exposed" in log else None


def report(title: str, times: dict[str, float | None]) -> None:
    found = sorted(seconds for seconds in times.values() if seconds is not None)
    missed = [name for name, seconds in times.items() if seconds is None]
    spread = (
        f", median {statistics.median(found):.2f} s, slowest {found[-1]:.1f} s" if found else ""
    )
    pace = f"; median {statistics.median(PACES):.0f} games a second" if PACES else ""
    PACES.clear()
    print(f"{title}: {len(found)} of {len(times)}{spread}{pace}; missed {missed}", flush=True)


def mistakes(args: argparse.Namespace) -> None:
    names = [name for name, _ in faults("wrong-answer", "other")]
    for target in args.targets or ["guided", "plain", "fields"]:
        fuzz("build", target)
        report(target, {name: time_to_find(target, name, 1, args.seconds or 10) for name in names})


def needles(args: argparse.Namespace) -> None:
    limit = args.seconds or 60
    groups = {kind: [name for name, _ in faults(kind)] for kind in args.groups}
    for target in args.targets or ["guided", "plain", "blind"]:
        if target != "blind":
            fuzz("build", target)
        for seed in range(1, args.seeds + 1):
            blind = {}
            if target == "blind":
                blind = {name: float(at) for name, at in rows(target, seed, limit)}
                print(f"blind, seed {seed}: {blind['pace']:.0f} games a second")
            for kind, names in groups.items():
                search = partial(time_to_find, target, seed=seed, limit=limit)
                with ThreadPoolExecutor(args.jobs) as pool:
                    times = pool.map(blind.get if target == "blind" else search, names)
                report(f"{target}, seed {seed}, {kind}", dict(zip(names, times, strict=True)))


def minimised_size(target: str, fault: str) -> int | None:
    """The apples and turns that `run`, `tmin` and `fmt` end in."""
    artifacts = emptied(CRATE / "artifacts" / target)
    emptied(CRATE / "corpus" / target)
    fuzz("run", target, "--", "-seed=1", "-max_total_time=60", fault=fault)
    crash = next(artifacts.iterdir(), None)
    if crash is None:
        return None
    fuzz("tmin", target, crash, "--", "-seed=1", fault=fault)
    newest = max(artifacts.iterdir(), key=lambda file: file.stat().st_mtime_ns)
    text = fuzz("fmt", target, newest, fault=fault)
    return len(re.findall(r"^\s*\d+ (\d+|L|D)$", text, re.MULTILINE)) or None


def tmin(args: argparse.Namespace) -> None:
    witnesses = faults("wrong-answer")
    for target in args.targets or ["guided", "plain"]:
        fuzz("build", target)
        sizes = [(name, minimised_size(target, name), size) for name, size in witnesses]
        large = [row for row in sizes if row[1] is None or row[1] > 2 * row[2]]
        print(f"{target}: {len(sizes) - len(large)} of {len(sizes)} within twice the witness")
        print(f"  not so, with their size and the witness's: {large}", flush=True)


def main() -> None:
    benchmarks = {each.__name__: each for each in [mistakes, needles, tmin]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("targets", nargs="*", help="guided, plain, fields or blind")
    parser.add_argument("--seconds", type=int, help="for each search")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--groups", nargs="+", default=["hard-tuning"], help="of needles")
    parser.add_argument("--jobs", type=int, default=1, help="needles to search for at once")
    args = parser.parse_args()
    copy_crate()
    benchmarks[args.benchmark](args)


if __name__ == "__main__":
    main()
