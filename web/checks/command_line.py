"""The same program on the command line. $BAEM is the binary, or else the release build is used."""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from driver import ROOT

BAEM = os.environ.get("BAEM", str(ROOT / "target" / "release" / "baem"))


def judged(text: str, extension: str, *flags: str) -> dict[str, Any]:
    """The submission as the judge's JSON has it."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"Main{extension}")
        path.write_text(text)
        command = [BAEM, "judge", str(path), "--json", "-", *flags]
        report = subprocess.run(command, capture_output=True, check=False).stdout
    submission: dict[str, Any] = json.loads(report)["submissions"][0]
    return submission
