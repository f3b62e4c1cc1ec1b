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
GIT = "git -c user.name=test -c user.email=test@example.com"
COMMIT = f"git add -A && {GIT} commit -qm change"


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
    (repository / "3190/old.c").write_text("does not compile, and has not changed")
    shell(f"git init -q && {COMMIT}", repository, {}).check_returncode()
    (repository / HOSTILE).write_text("int main() {}")
    (repository / "3190/README.md").write_text("no submission")
    (repository / "1000.c").write_text("another problem")
    shutil.copy(ROOT / "examples/solutions/snake.c", repository / "3190")
    shell(COMMIT, repository, {}).check_returncode()
    yield repository
    assert not list(tmp_path.rglob("pwned"))


@pytest.fixture
def study_group(tmp_path):
    """The merge commit of a pull request. Its base has gained another member's wrong file since."""
    repository = tmp_path / "repository"

    def commit(files):
        for name, text in files.items():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            (repository / name).write_text(text)
        shell(COMMIT, repository, {}).check_returncode()

    shell("git init -q -b main repository", tmp_path, {}).check_returncode()
    wrong = (ROOT / "examples/wrong.py").read_text()
    commit({"README.md": "# Study", "old/3190.c": "does not compile, and has not changed"})
    shell("git tag lagging && git switch -qc work", repository, {}).check_returncode()
    others = [f"kim3190/week{number % 9}/BOJ_{number}.py" for number in range(1500, 1574)]
    others += ["13190.py", "31907.rb", "10875. 뱀/뱀.py", "뱀과 사다리 게임.py", "a/2178.cpp"]
    commit(dict.fromkeys([*others, "kim3190/dfs.py"], "print(input())"))
    commit({"kim3190/뱀.py": wrong})
    commit({"kim3190/03190/main.rb": "puts 9", "kim3190/03190/README.md": "# 뱀"})
    shell("git switch -q main", repository, {}).check_returncode()
    commit({"lee/3190.py": wrong})
    shell(f"{GIT} merge -q --no-ff -m merge work", repository, {}).check_returncode()
    return repository


def run_action(repository, since=None, event="push", system="Linux", **given):
    action, temp = load("action.yml"), repository.parent
    inputs = {name: about["default"] for name, about in action["inputs"].items()}
    inputs |= load("examples/ci/judge.yml")["jobs"]["judge"]["steps"][1]["with"]
    inputs |= given
    inputs = {name: str(value).replace("True", "true") for name, value in inputs.items()}
    inputs["changed-since"] = since or inputs["changed-since"]
    assert inputs.keys() == action["inputs"].keys()
    # As the cache step would restore it.
    (temp / "baem/bin").mkdir(parents=True, exist_ok=True)
    shutil.copy(os.environ["BAEM"], temp / "baem/bin")
    runner = {
        "GITHUB_ACTIONS": "true",
        "GITHUB_ACTION_PATH": str(ROOT),
        "GITHUB_EVENT_NAME": event,
        "GITHUB_OUTPUT": str(temp / "output"),
        "GITHUB_STEP_SUMMARY": str(temp / "summary"),
        "RUNNER_OS": system,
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


@pytest.mark.parametrize("checkout", ["as in the example", "with the event's base", "both"])
def test_the_action_names_exactly_a_pull_requests_faulty_files(study_group, checkout):
    lagging = shell("git rev-parse lagging", study_group, {}).stdout.strip()
    if checkout != "with the event's base":
        depth = load("examples/ci/judge.yml")["jobs"]["judge"]["steps"][0]["with"]["fetch-depth"]
        clone = f"git clone -q --depth {depth} file://$PWD ../clone"
        shell(clone, study_group, {}).check_returncode()
        study_group = study_group.parent / "clone"
    since = None if checkout == "as in the example" else lagging
    done = run_action(study_group, since, "pull_request")
    assert done.returncode == 2, done.stderr
    faulty = {"kim3190/뱀.py", "kim3190/03190/main.rb"}
    assert set(re.findall(r"^::error file=([^,]+),", done.stdout, re.MULTILINE)) == faulty
    judged, skipped = (study_group.parent / "summary").read_text().split("that were not judged")
    assert set(re.findall(r"<code>\./(.+?)</code>", judged)) == faulty
    assert "kim3190/dfs.py" in skipped and "old/3190.c" not in skipped
    assert "2 submissions: 1 WA, 1 not judged" in done.stdout


def test_the_action_speaks_korean_on_request(pull_request):
    done = run_action(pull_request, "HEAD~", locale="ko")
    assert "제출 2개: AC 1개, WA 1개" in done.stdout
    assert "반례" in (pull_request.parent / "summary").read_text()


def test_the_action_refuses_a_checkout_that_hides_part_of_the_change(study_group):
    shell("git switch -q work", study_group, {}).check_returncode()
    done = run_action(study_group, event="pull_request")
    assert done.returncode == 2
    assert "merge commit" in done.stdout


def test_the_binary_is_cached_before_anything_is_judged():
    steps = [step.get("uses") or step["name"] for step in load("action.yml")["runs"]["steps"]]
    assert steps[-3:] == ["Install baem", "actions/cache/save@v5", "Judge"]


def test_the_action_passes_when_no_submission_changed(pull_request):
    done = run_action(pull_request, "HEAD")
    assert done.returncode == 0
    assert "nothing was judged" in done.stdout


@pytest.mark.parametrize(("system", "status"), [("Linux", 2), ("macOS", 0), ("Windows", 0)])
def test_the_action_asks_for_the_whole_sandbox_only_on_linux(pull_request, system, status):
    """Runs can read /usr/share, so a path there stands for a system that lacks a protection."""
    done = run_action(pull_request, "HEAD", system=system, path="/usr/share/base-files")
    assert done.returncode == status, done.stderr
    assert "the sandbox lacks" in done.stderr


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
