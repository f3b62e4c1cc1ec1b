#!/usr/bin/env python3
"""Builds a wheel, a plain archive and its checksum for each Rust target given, into dist/.

Needs the packages of requirements.txt, and `rustup target add TARGET`. The Linux targets are
static, and cross-built with zig. A macOS target has to be built on a Mac.
"""

import argparse
import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DIST = ROOT / "dist"
TARGETS = [
    "x86_64-unknown-linux-musl",
    "aarch64-unknown-linux-musl",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "x86_64-pc-windows-gnu",
]


def build_wheel(target: str) -> Path:
    command = [sys.executable, "-m", "maturin", "build", "--release", "--target", target]
    if "linux" in target:
        # A static program runs with either C library, so the wheel is tagged for both.
        command += ["--zig", "--compatibility", "manylinux2014", "musllinux_1_2"]
    # zig is a package of this Python, which may not be the one on PATH.
    env = {**os.environ, "CARGO_ZIGBUILD_PYTHON_PATH": sys.executable}
    env["CARGO_PROFILE_RELEASE_LTO"] = "thin"
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*command, "--out", folder], cwd=ROOT, env=env, check=True)
        (wheel,) = Path(folder).iterdir()
        return Path(shutil.move(wheel, DIST / wheel.name))


def build_archive(target: str, wheel: Path) -> Path:
    """Holds the very program of the wheel, under the name that Cargo.toml gives cargo binstall."""
    name = "baem.exe" if "windows" in target else "baem"
    with zipfile.ZipFile(wheel) as packed:
        (inside,) = (path for path in packed.namelist() if path.endswith(f"/scripts/{name}"))
        files = {name: packed.read(inside), "LICENSE": (ROOT / "LICENSE").read_bytes()}
    if "windows" in target:
        archive = DIST / f"baem-{target}.zip"
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
            for path, data in files.items():
                zipped.writestr(path, data)
        return archive
    archive = DIST / f"baem-{target}.tgz"
    with tarfile.open(archive, "w:gz") as tarred:
        for path, data in files.items():
            entry = tarfile.TarInfo(path)
            entry.size, entry.mode = len(data), 0o755 if path == name else 0o644
            tarred.addfile(entry, io.BytesIO(data))
    return archive


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=TARGETS)
    targets = parser.parse_args().targets
    DIST.mkdir(exist_ok=True)
    for target in targets:
        wheel = build_wheel(target)
        archive = build_archive(target, wheel)
        line = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
        Path(f"{archive}.sha256").write_bytes(line.encode())
        print(wheel.name, archive.name)


if __name__ == "__main__":
    main()
