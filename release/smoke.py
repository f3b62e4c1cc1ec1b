#!/usr/bin/env python3
"""Tries a built baem as a student would, on any system.

    smoke.py dist/baem-....whl    installs it in a fresh environment, with no Rust on PATH
    smoke.py wine baem.exe        runs this command

`gen` has to give the bytes that it gives on Linux. Right, wrong, crashing and endless programs in
Python, C++, Java and Node have to get their verdicts, from a long path with Korean in it.
A language that is not installed is named and left out, except for Python.
"""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
JAVA = "public class Main {{ public static void main(String[] words) {{ {} }} }}"
# For each example solution: a wrong, a crashing and an endless program.
PROGRAMS = {
    "snake.py": ["print(7)", "n = input()\nprint([][0])", "while True: pass"],
    "snake.cpp": [
        "#include <bits/stdc++.h>\nint main() { std::cout << 7; }",
        "int main() { *(volatile int *)0 = 1; }",
        "int main() { for (volatile int i = 0;;) i = i + 1; }",
    ],
    "Main.java": [
        JAVA.format(body)
        for body in ["System.out.println(7);", "words[0].trim();", "while (true) {}"]
    ],
    "snake.js": ["console.log(7)", "null.x", "for (;;) {}"],
}
TOOLS = {"snake.cpp": "g++", "Main.java": "javac", "snake.js": "node"}
BRANCHING = "process.platform === 'linux' ? '/dev/stdin' : 'no-such-file'"
HOG = "import time\nhoard = b'x' * (500 << 20)\ntime.sleep(1)"


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"{what}: {found!r}, where {wanted!r} was expected")
    print(f"ok: {what}", flush=True)


def installed(wheel: str, work: Path) -> list[str]:
    venv.create(work / "venv", with_pip=True)
    programs = work / "venv" / ("Scripts" if os.name == "nt" else "bin")
    folders = os.environ["PATH"].split(os.pathsep)
    os.environ["PATH"] = os.pathsep.join(it for it in folders if not shutil.which("cargo", path=it))
    subprocess.run([programs / "pip", "install", "--quiet", "--no-index", wheel], check=True)
    return [str(programs / "baem")]


def try_out(command: list[str], work: Path) -> None:
    def baem(*words: str) -> bytes:
        done = subprocess.run([*command, *words], cwd=work, capture_output=True, check=False)
        if done.returncode not in (0, 1):
            sys.exit(f"baem {words} failed:\n{done.stderr.decode(errors='replace')}")
        return done.stdout

    def judge(*words: str) -> dict[str, Any]:
        report = json.loads(baem("judge", "--json", "-", "--tests", "three", *words))
        return {each["path"].rsplit("/", 1)[-1]: each for each in report["submissions"]}

    doctor = baem("doctor", "--locale", "en")
    sys.stdout.buffer.write(doctor)
    for _ in range(2):
        baem("gen", "--out", "테스트")
    # The manifest holds the hash of every file, and the tests pin its own.
    digest = hashlib.sha256((work / "테스트/manifest.json").read_bytes()).hexdigest()[:16]
    pinned = (ROOT / "tests/cli/generate.rs").read_text(encoding="utf-8")
    expect("gen gives the bytes of Linux", f'("default", 60, "{digest}")' in pinned, True)
    expect("they validate", b"all valid" in baem("validate", "테스트", "--locale", "en"), True)

    (work / "three").mkdir()
    for path in (work / "테스트").glob("0[136]-*"):
        shutil.copy(path, work / "three")
    folder = work.joinpath("제출", *["백준 3190. 뱀 " + "x" * 60] * 4)
    if os.name == "nt":
        folder = Path(f"\\\\?\\{folder}")
    folder.mkdir(parents=True)
    wanted = {"분기.js": "AC", "hog.py": "MLE"}
    for name, texts in PROGRAMS.items():
        right = (ROOT / "examples/solutions" / name).read_text(encoding="utf-8")
        for verdict, text in zip(["AC", "WA", "RE", "TLE"], [right, *texts], strict=True):
            wanted[f"{verdict}-{name}"] = verdict
            (folder / f"{verdict}-{name}").write_bytes(text.replace("\n", "\r\n").encode())
    node = (folder / "AC-snake.js").read_bytes()
    expect("the Node solution reads /dev/stdin", b'"/dev/stdin"' in node, True)
    (folder / "분기.js").write_bytes(node.replace(b'"/dev/stdin"', BRANCHING.encode()))
    (folder / "hog.py").write_bytes(HOG.encode())
    for name, tool in TOOLS.items():
        if f"{tool} was not found".encode() in doctor:
            print(f"skipped: {name}, since {tool} is not installed")
            for path in folder.glob("*" + Path(name).suffix):
                path.unlink()
                del wanted[path.name]
    judged = judge("제출", "--no-explain")
    for name, verdict in wanted.items():
        expect(f"{verdict} for {name!a}", judged[name]["verdict"], verdict)

    shutil.copy(ROOT / "examples/wrong.py", work)
    wrong = judge("wrong.py", "--fix")["wrong.py"]
    expect("the cause", wrong["diagnosis"], ["start-cell-unmarked"])
    expect("the patch", "+taken.add((1, 1))" in (wrong["patch"] or ""), True)


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        work, command = Path(folder), sys.argv[1:]
        try_out(installed(command[0], work) if command[0].endswith(".whl") else command, work)


if __name__ == "__main__":
    main()
