"""The fuzz crates' lock files, and the example that fuzzes C++ in process."""

import os
import subprocess
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
RIGHT = (ROOT / "examples/solutions/snake.cpp").read_text()


def locked(folder):
    packages = tomllib.loads((ROOT / folder / "Cargo.lock").read_text())["package"]
    return {(package["name"], package["version"]) for package in packages}


@pytest.mark.parametrize("crate", ["fuzz", "benches/fuzzing", "examples/fuzz-cpp"])
def test_a_fuzz_crate_builds_baem_from_the_roots_versions(crate):
    root = locked(".")
    names = {name for name, _ in root}
    others = {(name, version) for name, version in locked(crate) - root if name in names}
    assert not others, f"copy Cargo.lock to {crate}, and run cargo check there"


def fuzz_cpp(folder, source):
    (folder / "solution.cpp").write_text(source)
    command = ["cargo", "fuzz", "run", "-s", "none", "--no-trace-compares"]
    command += ["--fuzz-dir", "examples/fuzz-cpp", "--target-dir", "fuzz/target", "solution"]
    (folder / "corpus").mkdir()
    command += [folder / "corpus", "--", "-seed=1", "-runs=100000", f"-artifact_prefix={folder}/"]
    environment = {**os.environ, "SOLUTION": str(folder / "solution.cpp")}
    return subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False
    )


def edited(source, *changes):
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    return source


def test_every_game_starts_with_fresh_globals_and_streams(tmp_path):
    body = "std::deque<std::pair<int, int>> body{{1, 1}};"
    source = edited(
        RIGHT,
        (body, ""),
        ("int main() {", f"{body}\nint runs = 1;\nint main() {{ if (runs++ != 1) return 1;"),
        ("int n, apples", "std::ios::sync_with_stdio(false);\nint n, apples"),
        ("<< second <<", "<< second; exit(0); std::cout <<"),
    )
    done = fuzz_cpp(tmp_path, source)
    assert done.returncode == 0 and "Done 100000 runs" in done.stderr, done.stderr


def test_a_fault_in_the_cpp_is_found_and_printed_as_a_game(tmp_path):
    fault = "if (n == 17) if (body.size() == 9) if (heading == 3) second++;"
    done = fuzz_cpp(tmp_path, edited(RIGHT, ("std::cout <<", f"{fault}\nstd::cout <<")))
    assert done.returncode != 0 and "failed: on\n17\n" in done.stderr, done.stderr
