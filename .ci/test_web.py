"""Uses the built web page in Chromium and Firefox. $BAEM is the binary that it has to agree with."""

import gzip
import os
import re
import shutil
import subprocess
import time
import zipfile

import pytest
from command_line import BAEM, judged
from driver import DIST, ROOT, SUB_PATH, Server, Visitor, open_browser
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

WRONG = (ROOT / "examples" / "wrong.py").read_text()
PYTHON, NODE, C, CPP = (
    (ROOT / "examples" / "solutions" / f"snake.{end}").read_text()
    for end in ["py", "js", "c", "cpp"]
)
# The JavaScript solution without its first line, which reads the input into `words`.
NODE_REST = NODE.split("\n", 1)[1]
VERDICT = ":has(.verdict)"
MARKUP = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>"


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


@pytest.fixture(scope="module")
def shared(browser):
    """One visit for many tests, so that each runtime is started only a few times."""
    server = Server()
    yield server
    server.stop()


@pytest.fixture
def visitor(browser, shared):
    if browser.current_url == shared.address:
        return Visitor(browser)
    return Visitor(browser, shared.address)


@pytest.fixture
def server():
    """A server that this browser has never seen."""
    server = Server()
    yield server
    server.stop()


def test_the_example_is_explained_by_degrees_and_mended(visitor):
    visitor.browser.execute_script("result.dataset.state = ''")
    visitor.click("#example")
    visitor.find("#result[data-state=done]")
    assert visitor.result()["seen"].startswith("At second 4 your snake enters (1, 1)")
    assert visitor.text(".cm-line.marked") == "taken = set()"
    pictures = "return [...result.querySelectorAll('canvas')].map(it => it.toDataURL())"
    assert len(set(visitor.browser.execute_script(pictures))) == 2
    for hint in ["is not marked", "add a step", "so mark (1, 1)", "+taken.add((1, 1))"]:
        assert hint not in visitor.text("#result")
        visitor.click(".next")
        assert hint in visitor.text("#result")
    visitor.click(".apply")
    visitor.find("#result[data-state=done] .verdict.fine")
    assert visitor.find(".limits").get_property("open")


@pytest.mark.parametrize("name", ["c01.py", "c03.js", "c02.c", "c04.cpp"])
def test_a_benchmark_program_gets_what_the_command_line_gives(visitor, name):
    path = ROOT / "benches" / "lines" / "programs" / "tuning" / name
    own, shown = judged(path.read_text(), path.suffix), visitor.judge(path.read_text())
    assert (shown["verdict"], shown["input"]) == (own["verdict"], own["counterexample"]["input"])
    assert shown["line"] == f"line {own['lines'][0]['line']}"


THREAD = "import threading\nthreading.stack_size(10**8)\nthreading.Thread(target=main).start()"
LINES = "const words = [], lines = require('readline').createInterface({input: process.stdin});"
VERDICTS = {
    "python by descriptor": ("input = open(0).readline\n" + PYTHON + "exit()", "AC"),
    "python by file": ("import sys\nsys.stdin = open('input.txt')\n" + PYTHON, "AC"),
    "python in a thread": (f"def main():\n    exec({PYTHON!r}, {{}})\n{THREAD}", "AC"),
    "python exits from a depth": (
        "import sys\nsys.setrecursionlimit(10**6)\nout = open(1, 'w').write\n"
        + edited(PYTHON, "print(second)", "def f(k): f(k - 1) if k else (out(str(second)), quit())")
        + "f(second)",
        "AC",
    ),
    "python leaves nothing": (f"import sys\nassert 'x' not in dir(sys)\nsys.x = 1\n{PYTHON}", "AC"),
    "python endless": ("input()\nwhile True:\n    try: sum(range(10**9))\n    except: pass", "TLE"),
    "python flood": ("input()\nwhile True: print('x' * 999)", "OLE"),
    "python file flood": ("input()\nf = open('a', 'w')\nwhile True: f.write('x' * 99999)", "OLE"),
    "python memory": ("a = [input()]\nwhile True: a.append([0] * 100000)", "MLE"),
    "python syntax": (edited(PYTHON, "print(second)", "print(second"), "CE"),
    "node lines": (
        LINES + "lines.on('line', l => words.push(...l.split(' '))).on('close', () => {\n"
        f"{NODE_REST}process.exit(); console.log(0)}})",
        "AC",
    ),
    "node await": (
        LINES + "(async () => { for await (const l of lines) words.push(...l.split(' '));\n"
        f"{NODE_REST}}})()",
        "AC",
    ),
    "node data": (
        (
            "let all = ''; process.stdin.on('data', d => all += d).on('end', () => {\n"
            f"const words = all.trim().split(/\\s+/);\n{NODE_REST}}})"
        ),
        "AC",
    ),
    "node into a buffer": (
        "const { log } = require('console'), b = Buffer.alloc(9999);\n"
        "const size = require('fs').readSync(0, b, {offset: 0, length: b.length});\n"
        "const words = b.toString('utf8', 0, size).trim().split(/\\s+/);\n" + NODE_REST,
        "AC",
    ),
    "node by descriptor, before the exit": (
        f"process.once('beforeExit', () => {{ {edited(NODE, '/dev/stdin', '/dev/fd/0')} }})",
        "AC",
    ),
    "node unused imports": (
        "const { dir } = require('console'), { connect } = require('tls');\n" + NODE,
        "AC",
    ),
    "node leaves nothing": (f"if (Array.x) throw 1; Array.x = 1;\n{NODE}", "AC"),
    "node rejection": ("(async () => { await 1; console.log(null.x) })()", "RE"),
    "node endless": (
        "for (;;) try { /(a+)+b/.test('a'.repeat(99)) } catch { console.log() }",
        "TLE",
    ),
    "node flood": ("for (;;) console.log('x'.repeat(999))", "OLE"),
    "node memory": ("for (const a = []; ; ) a.push(new ArrayBuffer(1e7)); console.log()", "MLE"),
    "c by file": (edited(C, "int n,", 'freopen("input.txt", "r", stdin); int n,'), "AC"),
    "c endless": (edited(C, "second++;", "while (n) length++;"), "TLE"),
    "c large array": ("int b[5000][5000];\n" + edited(C, "second++", "b[n][second++ / 9]++"), "AC"),
    "c flood": (edited(C, "return 0;", 'for (;;) puts("again");'), "OLE"),
    "c memory": (
        "#include <stdlib.h>\nint main() { for (;;) { void *volatile p = malloc(999); } }",
        "MLE",
    ),
    "c division": (edited(C, "second++;", "second += n / (count + 1);"), "RE"),
    "c++ names that gcc leaves free": (
        "#include <vector>\n#include <queue>\nusing namespace std;\nuint visit[9];\n"
        + edited(CPP, "second++;", "second++; visit[0]++;"),
        "AC",
    ),
    "c++ main without a type": (edited(CPP, "int main", "main"), "AC"),
    "c++ all headers": ("#include <bits/stdc++.h>\nstd::map<int, std::string> m;\n" + CPP, "AC"),
}


# A right program plays thousands of games, so most of those are left for a release.
EVERY_CHANGE = ["python by file", "node lines", "c by file", "c++ all headers"]


def timed(name):
    is_slow = VERDICTS[name][1] == "AC" and name not in EVERY_CHANGE
    return pytest.param(name, marks=[pytest.mark.release] * is_slow)


@pytest.mark.parametrize("name", [timed(name) for name in VERDICTS])
def test_each_way_to_read_and_to_fail_gets_its_verdict(visitor, name):
    text, verdict = VERDICTS[name]
    assert visitor.judge(text, VERDICT)["verdict"] == verdict


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("import time\ntime.sleep(1)\n" + PYTHON, "uses time.sleep"),
        ("from turtle import right\n" + PYTHON, "uses import turtle"),
        ("from cgi import test\n" + PYTHON, "uses import cgi"),
        ("require('crypto').randomInt(2);\n" + NODE, 'uses require("crypto").randomInt'),
        ("require('assert')(true);\n" + NODE, 'uses require("assert")'),
        ("const f = () => 1 + f(); f();\n" + NODE, "nested more deeply"),
        ("volatile char big[520][1 << 20];\n" + edited(C, "second++", "big[n][second++]++"), "512"),
        (CPP + "int f() { return std::__gcd(4, 6); }", "lacks something that BOJ's GCC has"),
    ],
    ids=["sleep", "absent", "removed", "module", "callable module", "stack", "arrays", "gcc"],
)
def test_what_a_browser_lacks_is_no_verdict(visitor, text, reason):
    shown = visitor.judge(text)
    assert shown["verdict"] is None and reason in shown["failure"]
    assert "had passed until then" in visitor.text(".failure") and visitor.text(".elsewhere a")


def test_a_recursion_that_is_too_deep_for_long_games_is_explained_on_short_ones(visitor):
    text = (ROOT / "benches" / "lines" / "programs" / "tuning" / "c19.cpp").read_text()
    own, shown = judged(text, ".cpp"), visitor.judge(text)
    assert (shown["verdict"], shown["input"]) == (own["verdict"], own["counterexample"]["input"])
    assert shown["seen"] and shown["line"]
    assert "were left out" in visitor.text("#result")


def test_a_deep_traceback_is_pythons_own(visitor):
    text = "def f(k):\n    if k:\n        return f(k - 1)\n    return input().x\nf(500)"
    trouble = visitor.judge(text, ":has(.case)")["trouble"]
    assert '[Previous line repeated 497 more times]\n  File "Main.py", line 4, in f\n' in trouble


def test_an_index_out_of_bounds_is_warned_of(visitor):
    text = edited(C, "second++;", "second++; if (quarters[n - 101] == -77) return 1;")
    assert visitor.judge(text)["verdict"] == "AC"
    assert "out of bounds for type 'int[10001]'" in visitor.text(".note")


@pytest.mark.release
def test_a_program_takes_the_same_steps_whatever_ran_before(visitor):
    def steps():
        visitor.judge(PYTHON + "if second == 10000: sorted({str(i) for i in range(200000)})")
        return visitor.find(".verdict").get_attribute("data-figures").split(", ")[2]

    first = steps()
    visitor.judge(WRONG, VERDICT)
    assert steps() == first != "0 ms"


def test_a_run_can_be_stopped_and_the_page_goes_on(visitor):
    visitor.judge("for (;;); console.log()", VERDICT)
    visitor.click("#outcome .status button")
    visitor.find("#result[data-state=done] .stopped")
    assert visitor.result()["input"].startswith("6\n3\n")
    assert visitor.judge(NODE)["verdict"] == "AC"


def test_a_judgement_outwaits_a_stopped_worker_that_holds_all_memories(server):
    hold = """
        const text = `const all = [];
            try { while (all.length < 200) all.push(new WebAssembly.Memory({initial: 1})) } catch {}
            postMessage(all.length); for (;;);`;
        window.holder = new Worker(URL.createObjectURL(new Blob([text])));
        holder.onmessage = ({data}) => arguments[0](data);
        onmessage = (usual => (event) => (holder.terminate(), usual(event)))(onmessage);
    """
    with open_browser("chromium") as browser:
        visitor = Visitor(browser, server.address)
        visitor.paste(NODE)
        WebDriverWait(browser, 60).until(lambda _: "Automatic: " in visitor.text("#language"))
        browser.switch_to.frame(visitor.find("iframe"))
        assert browser.execute_async_script(hold) < 200
        browser.switch_to.default_content()
        visitor.submit()
        visitor.find("#result[data-state=done], #notice:not(:empty)")
        assert visitor.result()["verdict"] == "AC"


def test_a_program_reaches_neither_the_network_nor_the_page(visitor, server):
    port, browser = server.server_port, visitor.browser
    connect = f"import socket\nsocket.socket().connect(('127.0.0.1', {port}))\nprint(input())"
    assert visitor.judge(connect, VERDICT)["verdict"] != "AC"
    assert "No module named 'js'" in visitor.judge("import js\ninput()")["trouble"]
    assert visitor.judge(f"print({MARKUP!r}); input()")["got"] == MARKUP + "\n"
    # Even code that got out of its runtime would be in a worker of this frame.
    escaped = """
        const [address, done] = arguments;
        const attempt = (work) => { try { work(); return "reached" } catch { return "refused" } };
        const text = `fetch("${address}", {mode: "no-cors"}).then(() => "reached", () => "refused")`;
        const worker = new Worker(URL.createObjectURL(new Blob([text + ".then(postMessage)"])));
        worker.onmessage = ({data}) => done([data, attempt(() => parent.document.title)]);
    """
    browser.switch_to.frame(visitor.find("iframe"))
    attempts = browser.execute_async_script(escaped, server.address)
    browser.switch_to.default_content()
    assert attempts == ["refused", "refused"] and server.requests == []


def test_a_dropped_file_is_decoded_and_java_is_sent_to_the_command_line(visitor, tmp_path):
    drop = """
        const drop = new Event('drop', {bubbles: true, cancelable: true});
        drop.dataTransfer = {files: [new File([new Uint8Array(arguments[0])], '뱀.py')]};
        document.querySelector('.cm-content').dispatchEvent(drop);
    """
    saved = ("# 뱀의 머리를 옮긴다\n" + WRONG).replace("\n", "\r\n").encode("cp949")
    visitor.browser.execute_script(drop, list(saved))
    WebDriverWait(visitor.browser, 60).until(lambda _: "뱀의 머리를" in visitor.text(".cm-content"))
    visitor.submit()
    visitor.find("#result[data-state=done]")
    assert visitor.result()["line"] == "line 9"
    visitor.find("#file").send_keys(str(ROOT / "examples" / "solutions" / "Main.java"))
    assert visitor.find("#notice pre").text.endswith("judge Main.java")


def test_a_link_carries_a_counterexample_and_the_program_plays_it(visitor):
    visitor.judge(WRONG, ":has(.case)")
    link = visitor.find(".case a").get_property("href")
    visitor.browser.get("about:blank")
    visitor.browser.get(link)
    assert visitor.find(".answer b").text == "4"
    visitor.click("#answer .primary")
    visitor.find("#answer .double")
    assert visitor.text("#answer .got") == "5\n"
    visitor.find("#typed").clear()
    visitor.find("#typed").send_keys("5 0 3 2 D 2 D 3 L")
    WebDriverWait(visitor.browser, 60).until(lambda _: "--ties" in visitor.text("#answer"))
    visitor.click("#ties")
    assert visitor.find(".answer b").text == "8"


@pytest.mark.parametrize(("recipe", "seed"), [("default", "3190"), ("thorough", str(2**64 - 1))])
def test_a_set_has_the_bytes_that_gen_writes(visitor, downloads, tmp_path, recipe, seed):
    visitor.click("#to-tests")
    visitor.click(f"[value={recipe}]")
    visitor.find("#seed").clear()
    visitor.find("#seed").send_keys(seed, Keys.ENTER)
    path = downloads / f"snake-{recipe}-{seed}.zip"
    WebDriverWait(visitor.browser, 120).until(lambda _: zipfile.is_zipfile(path))
    subprocess.run([BAEM, "gen", "--recipe", recipe, "--seed", seed, "--out", tmp_path], check=True)
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    path.unlink()
    assert files == {file.name: file.read_bytes() for file in tmp_path.iterdir()}


def test_the_first_load_is_small_and_one_visit_is_enough(browser, server):
    visitor = Visitor(browser, server.address)
    browser.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
    visitor.paste(WRONG)
    WebDriverWait(browser, 60).until(lambda _: "Automatic: Python" in visitor.text("#language"))
    names = {path.removeprefix(SUB_PATH) or "index.html" for path in server.requests}
    assert sum(len(gzip.compress((DIST / name).read_bytes())) for name in names) < 1_500_000
    first = visitor.judge(WRONG)
    server.stop()
    browser.get("about:blank")
    visitor = Visitor(browser, server.address + "?lang=en")
    visitor.submit()
    visitor.find("#result[data-state=done]")
    assert visitor.result() == first and first["verdict"] == "WA"
    assert "needs a connection the first time" in visitor.judge(NODE)["failure"]


def test_nothing_that_was_typed_is_lost_or_left_outdated(browser, server):
    visitor = Visitor(browser, server.address)
    visitor.paste("print(input() * 2)")
    visitor.click("#to-input")
    visitor.find("#typed").send_keys("9 0 1 10 D")
    visitor.click("#answer .primary")
    assert visitor.find(".own-run .badge").text == "WA"
    visitor.click("#to-judge")
    visitor.click("#example")
    visitor.find(".own-run:empty")
    visitor.click("#to-input")
    visitor.click("#locale")
    assert visitor.find("html[lang=ko] .answer b").text == "9"
    visitor.click("#to-judge")
    visitor.find(".cm-content").send_keys(Keys.CONTROL, "z")
    assert "taken = set()" in visitor.text(".cm-content")
    visitor.paste("print(2)")
    visitor.click("#history summary")
    visitor.click("#earlier li:last-child button")
    assert visitor.text(".cm-content") == "print(input() * 2)"
    assert "print(2)" in visitor.text("#earlier")

    first = browser.current_window_handle
    browser.switch_to.new_window("tab")
    Visitor(browser, server.address).paste("print(3)")
    browser.close()
    browser.switch_to.window(first)
    browser.get(server.address)
    assert visitor.find("html[lang=ko] .cm-content").text == "print(input() * 2)"
    assert visitor.find("#typed").get_attribute("value") == "9 0 1 10 D"
    visitor.click("#to-tests")
    visitor.click("[value=quick]")
    browser.refresh()
    assert "--recipe quick" in visitor.find("#gen").text


def test_a_mark_and_its_button_follow_their_line_or_go_away(visitor):
    assert visitor.judge(WRONG)["line"] == "line 8"
    marked = visitor.text(".marked")
    visitor.find(".cm-content").send_keys(Keys.CONTROL, Keys.HOME)
    ActionChains(visitor.browser).send_keys(Keys.ENTER * 3).perform()
    visitor.click(".place .line")
    ActionChains(visitor.browser).send_keys("Z").perform()
    assert visitor.text(".marked") == "Z" + marked
    visitor.paste(PYTHON)
    assert visitor.text(".marked") is None and visitor.find(".place .line:disabled")


def test_a_deployment_leaves_a_whole_version_and_offers_the_next(browser, tmp_path):
    shutil.copytree(DIST, tmp_path, dirs_exist_ok=True)
    for file in tmp_path.rglob("*"):
        os.utime(file, (0, time.time() - 10 * 86400))
    server = Server(tmp_path)
    visitor = Visitor(browser, server.address + "?lang=en")
    browser.execute_async_script("navigator.serviceWorker.ready.then(() => arguments[0]())")
    assert visitor.judge(WRONG, VERDICT)["verdict"] == "WA"

    # The next build has another script, page and Python worker, and the old ones are gone.
    [script], [kit] = tmp_path.glob("files/*-page.js"), tmp_path.glob("files/*-python.js.pack")
    for file in [script, tmp_path / "index.html", tmp_path / "offline.js"]:
        text = file.read_text().replace(script.name, "next-page.js")
        text = text.replace(kit.name, "next-python.js.pack").replace("Get tests", "Get more")
        file.write_text(re.sub(r'revision:"\w+"', 'revision:"next"', text))
    script.rename(script.with_name("next-page.js"))
    kit.rename(kit.with_name("next-python.js.pack"))

    browser.get("about:blank")
    browser.get(server.address + "?lang=en")
    assert visitor.find("#to-tests").text == "Get tests"
    offer = visitor.find("#version button")
    server.stop()
    offer.click()
    WebDriverWait(browser, 60).until(lambda _: visitor.text("#to-tests") == "Get more")
    assert visitor.judge(WRONG, VERDICT)["verdict"] == "WA"


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        (
            "const words = require('fs').readFileSync('./뱀/input.txt', 'utf8').trim().split(/\\s+/);\n"
            + NODE_REST,
            "AC",
        ),
        ("// catch\n(async () => { null.x; })();\n" + NODE, "RE"),
        (edited(C, "second++", "second += (long)(1L << 40 >> 40)"), "AC"),
        (PYTHON.replace("    ", "\u00a0 " * 2), "AC"),
        ("const dive = (left) => left && dive(left - 1);\n" + NODE + "dive(second);", "AC"),
    ],
    ids=["relative path", "catch in a comment", "long", "no-break spaces", "recursion"],
)
def test_a_habit_of_real_programs_gets_the_verdict_of_a_judge(visitor, text, verdict):
    assert visitor.judge(text, VERDICT)["verdict"] == verdict


def test_a_korean_phone_works_by_keyboard_alone(server):
    with open_browser("chromium", "ko-KR") as browser:
        phone = {"width": 360, "height": 740, "deviceScaleFactor": 2, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
        visitor = Visitor(browser, server.address)

        def press(label):
            for _ in range(40):
                ActionChains(browser).send_keys(Keys.ESCAPE, Keys.TAB).perform()
                if browser.switch_to.active_element.text == label:
                    return ActionChains(browser).send_keys(Keys.ENTER).perform()
            pytest.fail(f"Tab does not reach {label}")

        press("문제")
        assert "1초마다" in visitor.find("dialog[open]").text
        press("틀린 예제로 해 보기")
        visitor.find("#result[data-state=done]")
        press("힌트 보기 (1/3)")
        assert visitor.text(".hint") == "시작 칸을 표시하지 않음"
        assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
        assert browser.get_log("browser") == []
