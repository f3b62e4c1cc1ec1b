#!/usr/bin/env python3
"""Times warm runners beside another baem: benches/pace.py NEW OLD [rates] [judge] [fix].

Times are the CPU time of all processes. The two take turns, and each figure is a median of three.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FILES = ["snake.py", "snake.js", "Main.java", "snake.c", "snake.cpp", "snake.rs"]
HELPERS = ROOT / "src/system/toolchain/warm"
ROUNDS = int(os.environ.get("ROUNDS", "3"))
SECONDS = 3
GAME = "3\n2\n1 2\n2 2\n7\n1 D\n2 L\n3 D\n4 D\n6 D\n8 D\n9 D\n"
BARE_GAMES = 15_000
# The runners alone, with no baem and no sandbox: how to build each, and how to start it.
BARE = {
    "snake.py": ("true", f"{sys.executable} {HELPERS}/warm.py snake.py"),
    "snake.js": ("true", f"node {HELPERS}/warm.js $PWD/snake.js"),
    "Main.java": (
        f"javac -d . Main.java {HELPERS}/Warm.java",
        (
            "java -XX:+UseSerialGC -Xmn16m -XX:TieredStopAtLevel=1 -XX:+UnlockDiagnosticVMOptions"
            " -XX:-BytecodeVerificationRemote Warm -cp . Main"
        ),
    ),
    "snake.c": (f"cc -w -c -O2 -fPIC {HELPERS}/warm.c; gcc -O2 -static snake.c warm.o", "./a.out"),
    "snake.cpp": ("g++ -O2 -static snake.cpp warm.o", "./a.out"),
    "snake.rs": ("rustc --edition 2021 -O snake.rs -Clink-arg=warm.o", "./snake"),
}


def timed(script: str) -> tuple[float, str]:
    before = os.times()
    done = subprocess.run(script, shell=True, capture_output=True, text=True, check=False)
    after = os.times()
    if done.returncode > 1 or "--cold" in done.stderr:
        raise SystemExit(f"{script}:\n{done.stderr}")
    return after[2] + after[3] - before[2] - before[3], done.stdout


def games_a_second(baem: str, file: str) -> float:
    _, text = timed(f"{baem} stress {file} --exhaustive -j 1 --seconds {SECONDS}")
    found = re.search(r"all (\d+) games.*?(?:and on (\d+) .*)?$", text.strip())
    assert found, text
    return (int(found[1]) + int(found[2] or 0)) / SECONDS


def bare_games_a_second(file: str) -> float:
    Path("games").write_text(f"{len(GAME)} -\n{GAME}" * BARE_GAMES)
    Path("results").write_text("")
    timed(BARE[file][0])
    started = time.monotonic()
    timed(f"echo | BAEM_GAMES=games BAEM_RESULTS=results {BARE[file][1]}")
    assert Path("results").read_text().count("\n") == 2 * BARE_GAMES
    return BARE_GAMES / (time.monotonic() - started)


def compare(title: str, pairs: list[list[float]]) -> None:
    new, old = (statistics.median(column) for column in zip(*pairs, strict=True))
    print(f"{title}: new {new:.2f}, old {old:.2f}, ratio {new / old:.2f}", flush=True)


def main() -> None:
    both = [str(Path(word).resolve()) for word in sys.argv[1:3]]
    parts = sys.argv[3:] or ["rates", "judge", "fix"]
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples/solutions", folder, dirs_exist_ok=True)
        shutil.copy(ROOT / "examples/wrong.py", folder)
        os.chdir(folder)
        os.environ.update(XDG_CACHE_HOME=f"{folder}/cache", BAEM_LOCALE="en")
        for file in FILES if "rates" in parts else []:
            rates = [[games_a_second(baem, file) for baem in both] for _ in range(ROUNDS)]
            compare(f"games a second, {file} (bare {bare_games_a_second(file):.0f})", rates)
        lines = [f"judge {file}" for file in FILES if "judge" in parts]
        for line in lines + (["judge wrong.py --fix"] if "fix" in parts else []):
            times = [[timed(f"{it} {line} --no-cache")[0] for it in both] for _ in range(ROUNDS)]
            compare(f"CPU seconds, {line}", times)


if __name__ == "__main__":
    main()
