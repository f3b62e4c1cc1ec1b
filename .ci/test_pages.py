"""Drives the replay page and the class report in Chromium and Firefox. $BAEM is the binary."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

MARKUP = "<img src=x onerror=alert(1)>\"'&amp;<script>alert(2)<"
OUTPUT = "</pre></script><script>alert(3)</script><!--<svg onload=alert(4)>"
EXAMPLES = Path(__file__).parent.parent / "examples"


def baem(folder, *words, status=0):
    environment = {**os.environ, "XDG_CACHE_HOME": str(folder / "cache")}
    command = [os.environ["BAEM"], *words]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, check=False)
    assert done.returncode == status, done.stderr
    return done.stdout


class Page:
    """A dialog makes the next command fail, so no test has to look for one."""

    def __init__(self, browser):
        self.browser = browser

    def open(self, path):
        self.path = path
        self.browser.get(path.as_uri())

    def part(self, selector, holding=""):
        parts = self.browser.find_elements(By.CSS_SELECTOR, selector)
        return next(it for it in parts if holding in it.get_property("textContent"))

    def text(self, selector, within=None):
        part = (within or self.browser).find_element(By.CSS_SELECTOR, selector)
        return " ".join(part.get_property("textContent").split())

    def shows(self, selector, text, within=None):
        wait = WebDriverWait(self.browser, 20, 0.02)
        wait.until(lambda _: self.text(selector, within) == text, self.text(selector, within))


@pytest.fixture
def page(browser):
    """Fails its test on a script error, a request for another file, or a page that is too wide."""
    page = Page(browser)
    yield page
    assert not browser.find_elements(By.CSS_SELECTOR, "img, svg")
    assert browser.execute_script("return performance.getEntriesByType('resource').length") == 0
    if browser.name == "chrome":
        assert browser.get_log("browser") == []
    phone = page.path.with_name("phone.html")
    phone.write_text(f'<iframe src="{page.path.name}" width="360" height="740"></iframe>')
    browser.get(phone.as_uri())
    browser.switch_to.frame(0)
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 360


def test_a_replay_of_10000_seconds_obeys_every_control(page, tmp_path):
    name = f"{MARKUP}.in"
    (tmp_path / name).write_bytes(baem(tmp_path, "gen", "--scenario", "longest-snake"))
    baem(tmp_path, "replay", name, "--html", "page.html")
    page.open(tmp_path / "page.html")
    page.shows("h1", name)

    def at(second):
        page.shows(".clock", f"Second {second} of 10000")
        return page.browser.execute_script("return document.querySelector('canvas').toDataURL()")

    start = at(0)
    keys = [Keys.RIGHT, Keys.RIGHT, "]", Keys.LEFT, "[", Keys.END, Keys.HOME]
    for key, second in zip(keys, [1, 101, 198, 197, 100, 10000, 0], strict=True):
        press = ActionChains(page.browser, 0)
        if second == 101:
            press.key_down(Keys.SHIFT)
        press.send_keys(key).key_up(Keys.SHIFT).perform()
        assert (at(second) == start) == (second == 0)
    drag = "arguments[0].value = 5000; arguments[0].dispatchEvent(new Event('input'))"
    page.browser.execute_script(drag, page.part(".scrub"))
    at(5000)
    page.part("[aria-label='One second on']").click()
    at(5001)
    page.part(".events button", "9900").click()
    at(9900)
    page.part("button", "Play").click()
    at(10000)
    page.shows(".caption", "The snake hits the right wall. Length 101.")


def test_the_class_report_shows_causes_and_replays(page, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    shutil.copy(EXAMPLES / "solutions/snake.c", folder / "right.c")
    shutil.copy(EXAMPLES / "wrong.py", folder / "뱀.py")
    (folder / f"{MARKUP}.py").write_text(f"print({OUTPUT!r})")
    (folder / "broken.c").write_text(f"#error {OUTPUT}")
    baem(tmp_path, "judge", "class", "--html", "report.html", status=1)
    page.open(tmp_path / "report.html")

    page.shows(".tally", "4 submissions: 1 AC, 2 WA, 1 CE")
    assert "The start cell is not marked (1 of 4)" in page.text(".overview")
    page.shows(".got", OUTPUT, page.part(".submission", MARKUP))
    assert OUTPUT in page.part(".submission", "broken.c").get_property("textContent")

    page.part(".overview a", "뱀.py").click()
    wrong = page.part(".submission", "뱀.py")
    page.shows(".caption", "The snake hits its own tail. Length 4.", wrong)
    wrong.find_element(By.CSS_SELECTOR, ".player").send_keys(Keys.LEFT)
    page.shows(".clock", "Second 3 of 4", wrong)


def test_both_pages_speak_korean(page, tmp_path):
    (tmp_path / "a.in").write_bytes(baem(tmp_path, "gen", "--scenario", "sample-1"))
    baem(tmp_path, "replay", "a.in", "--html", "page.html", "--locale", "ko")
    page.open(tmp_path / "page.html")
    page.part("[aria-label='1초 뒤로']").click()
    page.shows(".clock", "1초 / 9초")
    page.shows(".caption", "오른쪽 (1, 2) 칸으로 이동. 길이 1.")

    program = f"{os.environ['BAEM']} solve --mistake tail-moves-first"
    baem(tmp_path, "judge", "--cmd", program, "--html", "r.html", "--locale", "ko", status=1)
    page.open(tmp_path / "r.html")
    assert page.part("html").get_attribute("lang") == "ko"
    page.shows(".caption", "자기 꼬리에 부딪힘. 길이 4.")
    names = "|".join([re.escape(program), "tail-moves-first", r"\d+-[a-z-]+"])
    text = re.sub(names, "", page.part("body").text)
    words = {word.lower() for word in re.findall("[A-Za-z]{3,}", text)}
    assert words <= {"baem", "boj", "cmd", "mib", "shift", "home", "end"}
