"""The guides' commands, run as they are written, and the links of the manual.

In a `console` block, a line that begins with `$ ` is a command. It must exit with 0, or as its
comment `# exit N` says. The lines below it must be whole lines of its output, in that order, and
`...` stands for any text.
"""

import os
import re
import shlex
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@dataclass
class Step:
    command: str
    status: int
    quoted: list[str] = field(default_factory=list)


def guide(name):
    return (ROOT / "docs" / "guides" / f"{name}.md").read_text(encoding="utf-8")


def steps_of(markdown):
    steps = []
    for kind, block in BLOCK.findall(markdown):
        assert kind not in ("", "sh", "bash"), f"only console blocks are run:\n{block}"
        if kind != "console":
            continue
        for line in block.splitlines():
            if line.startswith("$ "):
                status = re.search(r"# exit (\d+)$", line)
                steps.append(Step(line[2:], int(status[1]) if status else 0))
            else:
                steps[-1].quoted.append(line)
    assert steps, "the guide has no commands"
    return steps


def first_missing(quoted, output):
    lines = iter(output.splitlines())
    for quote in quoted:
        pattern = ".*".join(re.escape(part) for part in quote.strip().split("..."))
        if not any(re.fullmatch(pattern, line.strip()) for line in lines):
            return quote
    return None


def follow(markdown, folder, seconds=300, **variables):
    """Runs a guide in one shell, beside a copy of examples/, and returns the folder it began in."""
    clone = folder / "baem"
    shutil.copytree(ROOT / "examples", clone / "examples")
    steps = steps_of(markdown)
    script = ""
    for number, step in enumerate(steps):
        log = shlex.quote(str(folder / str(number)))
        script += f"{{ {step.command}\n}} > {log}.out 2>&1\n"
        script += f"status=$?; echo $status > {log}.status\n"
        script += f"[ $status = {step.status} ] || exit\n"
    path = f"{Path(os.environ['BAEM']).resolve().parent}{os.pathsep}{os.environ['PATH']}"
    env = os.environ | {"PATH": path, "BAEM_LOCALE": "en", "XDG_CACHE_HOME": str(folder / "cache")}
    env.pop("GITHUB_ACTIONS", None)
    subprocess.run(
        ["bash", "-c", script],
        cwd=clone,
        env=env | variables,
        stdin=subprocess.DEVNULL,
        timeout=seconds,
        check=False,
    )
    for number, step in enumerate(steps):
        output = (folder / f"{number}.out").read_text(encoding="utf-8", errors="replace")
        status = int((folder / f"{number}.status").read_text())
        assert status == step.status, f"`{step.command}` exited with {status}:\n{output}"
        missing = first_missing(step.quoted, output)
        assert missing is None, f"`{step.command}` did not print `{missing}`:\n{output}"
    return clone


def test_the_students_guide(tmp_path):
    clone = follow(guide("student"), tmp_path)
    assert (clone / "small.html").is_file()


def test_the_setters_guide(tmp_path):
    clone = follow(guide("setter"), tmp_path)
    assert (clone / "snake.zip").is_file()


def test_the_teachers_guide(tmp_path):
    clone = follow(guide("teacher"), tmp_path)
    assert (clone / "report.html").is_file()


@pytest.mark.release
def test_the_engineers_guide(tmp_path):
    markdown = guide("engineer")
    # The copy holds only examples/, so the new crate depends on this checkout.
    assert "$ clone=$PWD\n" in markdown
    markdown = markdown.replace("$ clone=$PWD\n", f"$ clone={shlex.quote(str(ROOT))}\n")
    follow(markdown, tmp_path, seconds=1800, CARGO_TARGET_DIR=str(ROOT / "target" / "guides"))


@pytest.mark.parametrize(
    ("block", "complaint"),
    [
        ("$ baem solve absent.in", "exited with 2"),
        ("$ baem --version  # exit 1", "exited with 0"),
        ("$ echo 10 tests\n0 tests", "did not print"),
        ("$ seq 2\n2\n1", "did not print"),
    ],
)
def test_a_guide_that_is_wrong_fails(tmp_path, block, complaint):
    with pytest.raises(AssertionError, match=complaint):
        follow(f"```console\n{block}\n```\n", tmp_path)


def prose(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        if "://" in link:
            continue
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
