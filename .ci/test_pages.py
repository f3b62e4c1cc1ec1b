"""Drives the replay page and the class report in headless Chromium. $BAEM is the binary."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = "<img src=x onerror=alert(1)>\"'&amp;<script>alert(2)<"
OUTPUT = "</pre></script><script>alert(3)</script><!--<svg onload=alert(4)>"
EXAMPLES = Path(__file__).parent.parent / "examples"


def baem(folder, *words, status=0):
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
    command = [os.environ["BAEM"], *words]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    assert done.returncode == status, done.stderr
    return done.stdout


@pytest.fixture
def page():
    """Fails its test on any dialog, script error or request for something outside the page."""
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-quic", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page, trouble = browser.new_page(), []
        page.on("dialog", lambda dialog: (trouble.append(dialog.message), dialog.dismiss()))
        page.on("pageerror", lambda error: trouble.append(error))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("request", lambda sent: sent.is_navigation_request() or trouble.append(sent.url))
        yield page
        assert page.locator("img, svg").count() == 0
        page.set_viewport_size({"width": 360, "height": 740})
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        browser.close()
        assert trouble == []


def test_a_replay_of_10000_seconds_obeys_every_control(page, tmp_path):
    name = f"{MARKUP}.in"
    (tmp_path / name).write_bytes(baem(tmp_path, "gen", "--scenario", "longest-snake"))
    baem(tmp_path, "replay", name, "--html", "page.html")
    page.goto((tmp_path / "page.html").as_uri())
    expect(page.locator("h1")).to_have_text(name)

    def at(second):
        expect(page.locator(".clock")).to_have_text(f"Second {second} of 10000")
        return page.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    start = at(0)
    keys = ["ArrowRight", "Shift+ArrowRight", "]", "ArrowLeft", "[", "End", "Home"]
    for key, second in zip(keys, [1, 101, 198, 197, 100, 10000, 0], strict=True):
        page.keyboard.press(key)
        assert (at(second) == start) == (second == 0)
    page.locator(".scrub").fill("5000")
    at(5000)
    page.get_by_label("One second on").click()
    at(5001)
    page.locator(".events button", has_text="9900").click()
    at(9900)
    page.get_by_role("button", name="Play").click()
    at(10000)
    expect(page.locator(".caption")).to_have_text("The snake hits the right wall. Length 101.")


def test_the_class_report_shows_causes_and_replays(page, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    shutil.copy(EXAMPLES / "solutions/snake.c", folder / "right.c")
    shutil.copy(EXAMPLES / "wrong.py", folder / "뱀.py")
    (folder / f"{MARKUP}.py").write_text(f"print({OUTPUT!r})")
    (folder / "broken.c").write_text(f"#error {OUTPUT}")
    baem(tmp_path, "judge", "class", "--html", "report.html", status=1)
    page.goto((tmp_path / "report.html").as_uri())

    expect(page.locator(".tally")).to_have_text("4 submissions: 1 AC, 2 WA, 1 CE")
    expect(page.locator(".overview")).to_contain_text("start-cell-unmarked (1)")
    expect(page.locator(".submission", has_text=MARKUP).locator(".got")).to_have_text(OUTPUT)
    expect(page.locator(".submission", has_text="broken.c")).to_contain_text(OUTPUT)

    page.get_by_role("link", name="뱀.py").click()
    wrong = page.locator(".submission", has_text="뱀.py")
    expect(wrong.locator(".caption")).to_have_text("The snake hits its own tail. Length 4.")
    wrong.locator(".player").press("ArrowLeft")
    expect(wrong.locator(".clock")).to_have_text("Second 3 of 4")


def test_both_pages_speak_korean(page, tmp_path):
    (tmp_path / "a.in").write_bytes(baem(tmp_path, "gen", "--scenario", "sample-1"))
    baem(tmp_path, "replay", "a.in", "--html", "page.html", "--locale", "ko")
    page.goto((tmp_path / "page.html").as_uri())
    page.get_by_label("1초 뒤로").click()
    expect(page.locator(".clock")).to_have_text("1초 / 9초")
    expect(page.locator(".caption")).to_have_text("오른쪽 (1, 2) 칸으로 이동. 길이 1.")

    program = f"{os.environ['BAEM']} solve --mistake tail-moves-first"
    baem(tmp_path, "judge", "--cmd", program, "--html", "r.html", "--locale", "ko", status=1)
    page.goto((tmp_path / "r.html").as_uri())
    expect(page.locator("html")).to_have_attribute("lang", "ko")
    expect(page.locator(".caption")).to_have_text("자기 꼬리에 부딪힘. 길이 4.")
    names = "|".join([re.escape(program), "tail-moves-first", r"\d+-[a-z-]+"])
    text = re.sub(names, "", page.locator("body").inner_text())
    words = {word.lower() for word in re.findall("[A-Za-z]{3,}", text)}
    assert words <= {"baem", "boj", "cmd", "mib", "shift", "home", "end"}
