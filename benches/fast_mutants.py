#!/usr/bin/env python3
"""Would the target `differential` catch a fault in `fast`?

    benches/fast_mutants.py [COUNT]

Mutants of `fast.rs` are built into one fuzzer with that target's check, corpus and flags, and each
gets 10 seconds. One that survives gets 20 more with another seed, and counts as right if it survives
those too.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mutation

ROOT = Path(__file__).resolve().parent.parent
CRATE = Path(tempfile.gettempdir()) / "baem-fast-mutants"
MANIFEST = f"""
[package]
name = "fast-mutants"
edition = "2024"
metadata.cargo-fuzz = true
[dependencies]
baem = {{ path = '{ROOT}', default-features = false }}
libfuzzer-sys = "0.4"
wide = "1"
[[bin]]
name = "mutants"
path = "main.rs"
[workspace]
"""
TARGET = """#![no_main]
#![allow(warnings, unconditional_panic, arithmetic_overflow)]
mod problem {
    pub mod bounds { pub const MAX_APPLES: usize = 100; pub const MAX_TURNS: usize = 100; }
    pub mod instance { pub use baem::{Cell, Instance, Rotation}; }
}
static FAST: std::sync::LazyLock<fn(&baem::Instance) -> u32> =
    std::sync::LazyLock::new(|| match &*std::env::var("MUTANT").unwrap() { ARMS _ => panic!() });
libfuzzer_sys::fuzz_target!(|game: baem::WithTies| {
    assert_eq!(FAST(&game.0), baem::solve::reference(&game.0));
});
baem::game_mutator!();
"""


def build(names: list[str]) -> list[str]:
    """Returns the mutants that compile."""
    arms = "".join(f'"{name}" => {name}::fast,' for name in names)
    modules = "".join(f"mod {name};" for name in names)
    (CRATE / "main.rs").write_text(TARGET.replace("ARMS", arms) + modules)
    flags = ["--sanitizer", "none", "--no-trace-compares", "--fuzz-dir", "."]
    command = ["cargo", "fuzz", "build", *flags]
    done = subprocess.run(command, cwd=CRATE, capture_output=True, text=True, check=False)
    broken = set(re.findall(r"(?m)^error.*\n *--> (m\w+)\.rs", done.stderr)) & set(names)
    if done.returncode != 0 and not broken:
        raise SystemExit(done.stderr)
    return build([name for name in names if name not in broken]) if broken else names


def is_found(name: str, seconds: int, seed: int) -> bool:
    [fuzzer] = CRATE.glob("target/*/release/mutants")
    with tempfile.TemporaryDirectory() as folder:
        flags = [f"-max_total_time={seconds}", f"-seed={seed}", "-timeout=3"]
        command = [str(fuzzer), folder, str(ROOT / "corpus/differential"), *flags]
        env = os.environ | {"MUTANT": name}
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, check=False)
    return done.returncode != 0


def outcome(name: str) -> str:
    return "found" if is_found(name, 10, 1) else "missed" if is_found(name, 20, 2) else "right"


def main() -> None:
    CRATE.mkdir(exist_ok=True)
    (CRATE / "Cargo.toml").write_text(MANIFEST)
    shutil.copy(ROOT / "Cargo.lock", CRATE)
    source = (ROOT / "src/problem/solve/fast.rs").read_text()
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    mutants = mutation.sample(mutation.usual(source), count)
    mutants += mutation.sample(mutation.shrunk(source), count // 5)
    names = [f"m{nth}_line{line}" for nth, (line, _) in enumerate(mutants)]
    for name, (_, text) in zip(names, mutants, strict=True):
        (CRATE / f"{name}.rs").write_text(text)
    names = build(names)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = dict(zip(names, pool.map(outcome, names), strict=True))
    for kind in ["found", "missed", "right"]:
        own = [name for name in names if outcomes[name] == kind]
        print(f"{kind}: {len(own)}", own if kind != "found" else "")


if __name__ == "__main__":
    main()
