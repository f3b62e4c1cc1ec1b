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
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
# Outside the checkout, as a user's crate is. It is kept, so that a second run builds nothing.
WORK = Path(tempfile.gettempdir()) / "baem-fuzzing"
CRATE = WORK / "user"
RELEASE = "2f37cbf"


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
    skipped = shutil.ignore_patterns("target", "Cargo.toml")
    shutil.copytree(HERE, CRATE, dirs_exist_ok=True, ignore=skipped)
    manifest = (HERE / "Cargo.toml").read_text().replace('"../.."', f"'{ROOT}'")
    write_if_changed(CRATE / "Cargo.toml", manifest)


def fuzz(command: str, target: str, *words: object, fault: str = "") -> str:
    options = ["--sanitizer", "none", "--fuzz-dir", CRATE]
    return call("cargo", "fuzz", command, *options, target, *words, check=not fault, FAULT=fault)


def faults(*kinds: str) -> list[tuple[str, int]]:
    """The name of each, and the apples and turns of its witness."""
    listed = call("cargo", "run", "-q", "--release", "--bin", "list").splitlines()
    return [(name, int(size)) for kind, name, size in map(str.split, listed) if kind in kinds]


def time_to_find(target: str, fault: str, seed: int, limit: int) -> float | None:
    """From an empty corpus, with the fuzzer's start and without cargo's."""
    [fuzzer] = CRATE.glob(f"target/*/release/{target}")
    flags = [f"-seed={seed}", f"-max_total_time={limit}", f"-artifact_prefix={WORK}/found-"]
    start = time.monotonic()
    log = call(fuzzer, *flags, check=False, FAULT=fault)
    return time.monotonic() - start if "exposed" in log else None


def report(title: str, times: dict[str, float | None]) -> None:
    found = sorted(seconds for seconds in times.values() if seconds is not None)
    missed = [name for name, seconds in times.items() if seconds is None]
    spread = (
        f", median {statistics.median(found):.2f} s, slowest {found[-1]:.1f} s" if found else ""
    )
    print(f"{title}: {len(found)} of {len(times)}{spread}; missed {missed}", flush=True)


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
            fuzz("build", target, *["--no-trace-compares"] * args.no_trace_compares)
        for seed in range(1, args.seeds + 1):
            blind = {}
            if target == "blind":
                rows = call("cargo", "run", "-q", "--release", "--bin", target, seed, limit)
                blind = {name: float(at) for name, at in map(str.split, rows.splitlines())}
            for kind, names in groups.items():
                times = {
                    name: blind.get(name)
                    if target == "blind"
                    else time_to_find(target, name, seed, limit)
                    for name in names
                }
                report(f"{target}, seed {seed}, {kind}", times)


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


def tree_with_sampler(name: str) -> Path:
    """A copy of the release or of the checkout, with two more programs in its fuzz crate."""
    tree = WORK / name
    if name == "now":
        for folder in ["src", "generators", "benches", "tests", "fuzz"]:
            skipped = shutil.ignore_patterns("target", "corpus", "artifacts")
            shutil.copytree(ROOT / folder, tree / folder, dirs_exist_ok=True, ignore=skipped)
        shutil.copy2(ROOT / "Cargo.toml", tree)
    else:
        call("git", "archive", "--output", WORK / "release.tar", name, at=ROOT)
        shutil.unpack_archive(WORK / "release.tar", tree)
    target = (tree / "fuzz/fuzz_targets/differential.rs").read_text()
    mutator = "".join(line for line in target.splitlines(True) if "game_mutator" in line)
    write_if_changed(tree / "fuzz/sampler.rs", (HERE / "pace/sampler.rs").read_text() + mutator)
    shutil.copy2(HERE / "pace/demands.rs", tree / "fuzz")
    with (tree / "fuzz/Cargo.toml").open("a") as manifest:
        manifest.writelines(
            f'\n[[bin]]\nname = "{each}"\npath = "{each}.rs"\n' for each in ["sampler", "demands"]
        )
    return tree


def pace(args: argparse.Namespace) -> None:
    trees = [tree_with_sampler(name) for name in [RELEASE, "now"]]

    def runs_a_second(tree: Path, target: str, seed: int) -> float:
        emptied(tree / "fuzz/corpus" / target)
        flags = [f"-seed={seed}", f"-max_total_time={args.seconds or 20}"]
        command = ["cargo", "fuzz", "run", "-s", "none", target, "--", *flags]
        log = call(*command, at=tree, SAMPLE=tree / "sample")
        runs, seconds = re.findall(r"Done (\d+) runs in (\d+)", log)[0]
        return int(runs) / int(seconds)

    for seed in range(1, args.seeds + 1):
        old, new = (runs_a_second(tree, "differential", seed) for tree in trees)
        print(f"seed {seed}: {RELEASE} {old:.0f} a second, now {new:.0f}: {new / old:.2f}x")
    for tree in trees:
        sample = emptied(tree / "sample")
        runs_a_second(tree, "sampler", 1)
        command = ["cargo", "run", "-q", "--release", "--bin", "demands"]
        figures = call(*command, at=tree / "fuzz", SAMPLE=sample).splitlines()[-5:]
        print(tree.name, *figures, sep="\n", flush=True)


def main() -> None:
    benchmarks = {each.__name__: each for each in [mistakes, needles, tmin, pace]}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("benchmark", choices=benchmarks)
    parser.add_argument("targets", nargs="*", help="guided, plain, fields or blind")
    parser.add_argument("--seconds", type=int, help="for each search")
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--groups", nargs="+", default=["tuning", "kept-back"], help="of needles")
    parser.add_argument("--no-trace-compares", action="store_true", help="for the needles")
    args = parser.parse_args()
    copy_crate()
    benchmarks[args.benchmark](args)


if __name__ == "__main__":
    main()
