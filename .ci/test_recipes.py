"""Runs the shell steps of the action and of the CI examples. $BAEM is the binary."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parent.parent
HOSTILE = "3190/$(touch pwned) `touch pwned`;'\"\n-뱀.c"


def load(name):
    return yaml.safe_load((ROOT / name).read_text())


def shell(script, folder, variables):
    assert "${{" not in script, "a value is pasted into a script"
    command = ["bash", "-eo", "pipefail", "-c", script]
    environment = {**os.environ, **variables}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=False
    )


@pytest.fixture
def pull_request(tmp_path):
    """A repository whose last commit adds a wrong submission with a hostile name."""
    repository = tmp_path / "repository"
    (repository / "3190").mkdir(parents=True)
    commit = "git add -A && git -c user.name=test -c user.email=test@example.com commit -qm change"
    (repository / "3190/old.c").write_text("does not compile, and has not changed")
    shell(f"git init -q && {commit}", repository, {}).check_returncode()
    (repository / HOSTILE).write_text("int main() {}")
    (repository / "3190/README.md").write_text("no submission")
    (repository / "1000.c").write_text("another problem")
    (repository / "3190/link.c").symlink_to(ROOT / "Cargo.toml")
    shutil.copy(ROOT / "examples/solutions/snake.c", repository / "3190")
    shell(commit, repository, {}).check_returncode()
    yield repository
    assert not list(tmp_path.rglob("pwned"))


def run_action(repository, since):
    action, temp = load("action.yml"), repository.parent
    inputs = {name: about["default"] for name, about in action["inputs"].items()}
    inputs |= load("examples/ci/judge.yml")["jobs"]["judge"]["steps"][1]["with"]
    inputs["changed-since"] = since
    assert inputs.keys() == action["inputs"].keys()
    # As the cache step would restore it.
    (temp / "baem/bin").mkdir(parents=True)
    shutil.copy(os.environ["BAEM"], temp / "baem/bin")
    runner = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_ACTION_PATH": str(ROOT),
        "GITHUB_OUTPUT": str(temp / "output"),
        "GITHUB_STEP_SUMMARY": str(temp / "summary"),
        "RUNNER_TEMP": str(temp),
        "XDG_CACHE_HOME": str(temp / "cache"),
    }
    *setup, judge = [step for step in action["runs"]["steps"] if "run" in step]
    for step in setup:
        shell(step["run"], repository, runner).check_returncode()
    assert re.fullmatch(r"hash=\d+\n", (temp / "output").read_text())
    for name, value in judge["env"].items():
        runner[name] = inputs[re.fullmatch(r"\$\{\{ inputs\.(.+) \}\}", value)[1]]
    return shell(judge["run"], repository, runner)


def test_the_action_judges_only_changed_submissions(pull_request):
    done = run_action(pull_request, "HEAD~")
    assert done.returncode == 1, done.stderr
    assert "2 submissions: 1 AC, 1 WA" in done.stdout
    assert done.stdout.count("\n::error file=3190/") == 1
    assert "2 submissions" in (pull_request.parent / "summary").read_text()


def test_the_action_passes_when_no_submission_changed(pull_request):
    done = run_action(pull_request, "HEAD")
    assert done.returncode == 0
    assert "nothing was judged" in done.stdout


def test_actionlint_accepts_the_action(tmp_path):
    """It lints only workflows, so the action's steps are checked as one."""
    action = load("action.yml")
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    job = {"runs-on": "ubuntu-24.04", "steps": action["runs"]["steps"]}
    workflow = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    (tmp_path / "action.yml").write_text(json.dumps(workflow, indent=1))
    done = shell("actionlint action.yml", tmp_path, {})
    assert done.returncode == 0, done.stdout


def test_the_gitlab_job_judges_only_changed_submissions(pull_request):
    variables = {
        "CI_MERGE_REQUEST_DIFF_BASE_SHA": "HEAD~",
        "PATH": f"{Path(os.environ['BAEM']).parent}:{os.environ['PATH']}",
        "XDG_CACHE_HOME": str(pull_request.parent / "cache"),
    }
    script = "\n".join(load("examples/ci/gitlab-ci.yml")["judge"]["script"])
    done = shell(script, pull_request, variables)
    assert done.returncode == 1, done.stderr
    assert "2 submissions: 1 AC, 1 WA" in done.stdout
    assert "<failure" in (pull_request / "junit.xml").read_text()


def test_the_scheduled_fuzz_job_runs():
    steps = load("examples/ci/fuzz.yml")["jobs"]["fuzz"]["steps"]
    script = "\n".join(step["run"] for step in steps if "run" in step)
    done = shell(script, ROOT, {"TARGET": "parse", "FUZZ_SECONDS": "1"})
    assert done.returncode == 0, done.stderr
    assert "DONE" in done.stderr
