"""The marked source, the two games and the Copy button, in Chromium and Firefox."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

WRONG = Path(__file__).parent.parent / "examples/wrong.py"
WORDS = {
    "en": ["Copied", "The program leaves the right game here", "Second 5"],
    "ko": ["복사했습니다", "여기서부터 코드가 규칙과 달라집니다", "5초"],
}
UNNAMED = """return [...document.querySelectorAll("button, input, select, canvas, [tabindex]:not(pre)")]
    .filter((it) => !(it.getAttribute("aria-label") || it.textContent || it.labels?.length)).length"""


@pytest.fixture(scope="module", params=WORDS)
def report(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    shutil.copy(WRONG, folder)
    command = [os.environ["BAEM"], "judge", "wrong.py", "--html", "r.html"]
    command += ["--fix", "--games", "50"]
    done = subprocess.run([*command, "--locale", request.param], cwd=folder, check=False)
    assert done.returncode == 1
    # No window is as narrow as a phone, but a frame can be.
    (folder / "phone.html").write_text('<iframe src="r.html" width="360" height="700"></iframe>')
    return folder, WORDS[request.param]


def test_the_page_marks_the_line_and_the_parting_and_copies_by_keyboard(browser, report):
    folder, (copied, parting, later) = report
    browser.get((folder / "r.html").as_uri())

    def part(selector):
        return browser.find_element(By.CSS_SELECTOR, selector)

    assert part(".source mark").text == "taken = set()"
    assert part(".parting").text.endswith(parting)
    pictures = "return [...document.querySelectorAll('canvas')].map((it) => it.toDataURL())"
    assert len(set(browser.execute_script(pictures))) == 2
    part(".player").send_keys(Keys.END)
    assert part(".clock").text == later
    part(".player").send_keys(Keys.HOME)
    assert not browser.find_elements(By.CSS_SELECTOR, ".parted")

    part(".case .copy").send_keys(Keys.ENTER)
    WebDriverWait(browser, 20).until(lambda _: part(".case [role=status]").text == copied)
    browser.execute_script("document.body.append(document.createElement('textarea'))")
    part("textarea").send_keys(Keys.CONTROL, "v")
    assert part("textarea").get_property("value") == part(".input").get_property("textContent")
    assert browser.execute_script(UNNAMED) == 0

    browser.get((folder / "phone.html").as_uri())
    browser.switch_to.frame(0)
    assert part(".source").is_displayed()
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
