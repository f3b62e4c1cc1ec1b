"""`baem fuzz`, which builds a crate for each solution."""

import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.release

ROOT = Path(__file__).parent.parent
C, CPP, RUST = (
    (ROOT / f"examples/solutions/snake.{end}").read_text() for end in ["c", "cpp", "rs"]
)


def run(folder, *command, **variables):
    env = os.environ | variables
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, check=False)


def fuzz(folder, name, source, *flags, seconds=120):
    (folder / name).write_text(source)
    flags = ["--seed", "1", "--seconds", str(seconds), "--no-edits", *flags]
    return run(folder, os.environ["BAEM"], "fuzz", name, *flags)


def edited(source, *changes):
    for old, new in changes:
        assert old in source
        source = source.replace(old, new, 1)
    return source


def test_every_game_starts_with_fresh_globals_and_streams(tmp_path):
    body = "std::deque<std::pair<int, int>> body{{1, 1}};"
    source = edited(
        CPP,
        (body, ""),
        ("int main() {", f"{body}\nint runs = 1;\nint main() {{ if (runs++ != 1) return 1;"),
        ("int n, apples", "std::ios::sync_with_stdio(false);\nint n, apples"),
        ("<< second <<", "<< second; exit(0); std::cout <<"),
    )
    done = fuzz(tmp_path, "a.cpp", source, seconds=2)
    assert done.returncode == 0 and "No counterexample in" in done.stdout, done.stderr


def test_a_c_solution_may_leak_and_use_the_names_of_the_library(tmp_path):
    leak = "char *volatile lost = calloc(1 << 15, 1); for (; time < 1 << 15; time += 999) lost[time]++;"
    source = edited(
        C,
        ("int main(void) {", f"void *calloc(size_t, size_t);\nint time;\nint main(void) {{ {leak}"),
        ("return 0;", "return fclose(stdout);"),
    )
    done = fuzz(tmp_path, "a.c", source, seconds=8)
    assert done.returncode == 0 and "No counterexample in" in done.stdout, done.stderr


def test_a_fault_in_cpp_is_found_explained_and_saved(tmp_path):
    fault = "if (n == 17) if (body.size() == 9) if (heading == 3) second++;"
    done = fuzz(tmp_path, "a.cpp", edited(CPP, ("std::cout <<", f"{fault}\nstd::cout <<")))
    assert done.returncode == 1 and "plays the right game" in done.stdout, done.stderr
    [saved] = (tmp_path / "counterexamples").glob("*.in")
    assert saved.read_text().startswith("17\n8\n")


@pytest.mark.parametrize(
    ("step", "status", "words"),
    [
        ("assert!(body.len() != 7);", 1, "it crashed here"),
        ("while std::hint::black_box(body.len()) == 7 {}", 1, "TLE"),
        ('println!("{second}"); std::process::exit(0);', 0, "cannot be restarted"),
    ],
)
def test_a_rust_solution_may_panic_loop_or_exit(tmp_path, step, status, words):
    done = fuzz(
        tmp_path,
        "a.rs",
        edited(RUST, ('println!("{second}");', f'{step}\nprintln!("{{second}}");')),
        seconds=120 if status else 2,
    )
    assert done.returncode == status and words in done.stdout + done.stderr, done


def test_what_only_gcc_compiles_is_played_all_the_same(tmp_path):
    source = edited(CPP, ("std::cout <<", "int sized[n] = {};\nstd::cout << sized[0] +"))
    done = fuzz(tmp_path, "a.cpp", source, seconds=2)
    assert done.returncode == 0 and "variable-sized object" in done.stderr, done.stderr


def test_the_users_flags_and_a_missing_network_do_not_matter(tmp_path, monkeypatch):
    assert fuzz(tmp_path, "a.rs", RUST, seconds=1).returncode == 0
    monkeypatch.setenv("RUSTFLAGS", "-D warnings -C link-arg=-fuse-ld=absent")
    monkeypatch.setenv("CARGO_HTTP_PROXY", "127.0.0.1:9")
    assert "which cargo fuzz chose" in fuzz(tmp_path, "a.rs", RUST, seconds=1).stdout


def test_a_kept_crate_is_an_ordinary_one(tmp_path):
    done = fuzz(tmp_path, "a.rs", RUST, "--out", "kept", "--source", str(ROOT), seconds=1)
    assert done.returncode == 0, done.stderr
    kept, target = tmp_path / "kept", str(ROOT / "target/kept")
    assert (kept / "solution.rs").read_text() == RUST
    lint = ["cargo", "clippy", "--workspace", "--", "-D", "warnings"]
    done = run(kept, *lint, CARGO_TARGET_DIR=target)
    assert done.returncode == 0, done.stderr

    (tmp_path / "b.rs").write_text(edited(RUST, ("!body.contains(&head)", "second < 99999")))
    command = ["cargo", "fuzz", "run", "-s", "none", "solution", "--", "-max_total_time=120"]
    done = run(kept, *command, CARGO_TARGET_DIR=target, SOLUTION=str(tmp_path / "b.rs"))
    assert done.returncode != 0 and "failed: on\n" in done.stderr, done.stderr
