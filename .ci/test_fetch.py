"""The action's way of getting baem, against a local server that stands in for a release."""

import hashlib
import os
import platform
import subprocess
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
NAME = f"baem-{platform.machine()}-unknown-linux-musl.tgz"


@pytest.fixture
def install(tmp_path):
    """Runs the action's step for a ref. A script stands in for cargo, and leaves its arguments."""
    release = tmp_path / "server/v1"
    release.mkdir(parents=True)
    with tarfile.open(release / NAME, "w:gz", compresslevel=1) as archive:
        archive.add(os.environ["BAEM"], "baem")
    digest = hashlib.sha256((release / NAME).read_bytes()).hexdigest()
    (release / f"{NAME}.sha256").write_text(f"{digest}  {NAME}\n")
    (tmp_path / "cargo").write_text('#!/bin/sh\necho "$@" > "$RUNNER_TEMP/built"\n')
    (tmp_path / "cargo").chmod(0o755)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "server")
    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    (script,) = (step["run"] for step in steps if step.get("name") == "Install baem")

    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()

        def run(ref):
            variables = {
                "PATH": f"{tmp_path}:{os.environ['PATH']}",
                "BAEM_RELEASE": f"http://127.0.0.1:{server.server_port}/{ref}",
                "GITHUB_ACTION_PATH": str(ROOT),
                "RUNNER_TEMP": str(tmp_path),
            }
            command = ["bash", "-eo", "pipefail", "-c", script]
            status = subprocess.run(command, env=variables, check=False).returncode
            return status, (tmp_path / "baem/bin/baem").exists(), (tmp_path / "built").exists()

        yield run
        server.shutdown()


def test_a_release_is_downloaded_and_runs(install, tmp_path):
    assert install("v1") == (0, True, False)
    assert subprocess.check_output([tmp_path / "baem/bin/baem", "--version"]).startswith(b"baem ")


def test_a_ref_without_a_release_is_built(install, tmp_path):
    assert install("main") == (0, False, True)
    assert (tmp_path / "built").read_text().startswith("install --locked --path .")


def test_a_wrong_or_missing_sum_stops_the_job(install, tmp_path):
    checksum = tmp_path / f"server/v1/{NAME}.sha256"
    checksum.write_text(f"{'0' * 64}  {NAME}\n")
    assert install("v1") == (2, False, False)
    checksum.unlink()
    assert install("v1") == (2, False, False)
