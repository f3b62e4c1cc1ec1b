"""How well the page's steps stand for the command line's time.

Each program is right, and does some extra work in its longest game. This prints the CPU time of that
game on the command line, and the time that the page works out from its steps.
"""

import re

from command_line import judged
from driver import ROOT, Server, Visitor, open_browser

# Each language's last statement, and the work to put before it: arithmetic, scanning a board each
# second, and copying the snake's history each second.
WORK = {
    ".py": (
        "print(second)",
        [
            "for i in range(3000000): row = (row * 31 + i) % 1009",
            "for i in range(1000): row = sum(c == 1 for r in [[0] * 100] * 100 for c in r)",
            "for i in range(10000): row = [(1, 1)] * i; col = (2, 2) in row[:]",
        ],
        "if second == 10000:\n    {}\n",
    ),
    ".js": (
        "console.log(second)",
        [
            "for (let i = 0, x = 1; i < 2e7; i++) global.x = x = (x * 31 + i) % 1009",
            "for (let i = 0, b = Array(10000).fill(0); i < 2000; i++) global.x = b.some(c => c)",
            "for (let i = 0, h = []; i < 4000; i++) h = [[i, i], ...h.map(c => [...c])]",
        ],
        "if (second === 10000) {{ {}; }}\n",
    ),
    ".cpp": (
        "std::cout << second",
        [
            "volatile int x; for (int i = 0, y = 1; i < 50000000; i++) x = y = (y * 31 + i) % 1009",
            "static volatile int b[10000]; for (int i = 0; i < 30000; i++) for (int c : b) n += c",
            (
                "std::deque<std::deque<int>> h; for (int i = 0; i < 2000; i++) "
                "{ auto c = h; c.push_back({i}); h = c; }"
            ),
        ],
        "if (second == 10000) {{ {}; }}\n",
    ),
}


def main() -> None:
    with open_browser("chromium") as browser:
        visitor = Visitor(browser, Server().address)
        for extension, (last, works, condition) in WORK.items():
            right = (ROOT / "examples" / "solutions" / f"snake{extension}").read_text()
            assert last in right
            for name, work in zip(["arithmetic", "scanning", "copying"], works, strict=True):
                text = right.replace(last, condition.format(work) + last)
                tests = judged(text, extension, "--no-explain", "--no-cache")["tests"]
                times = [test["cpu_ms"] for test in tests]
                visitor.judge(text, ":has(.verdict)")
                figures = visitor.find(".verdict").get_attribute("data-figures") or ""
                page = re.findall(r"\d+ ms", figures)[0]
                # The shortest run is the runtime's start, which the page does not count.
                print(f"{extension:5}{name:11}{max(times) - min(times):6} ms, and {page} in steps")


if __name__ == "__main__":
    main()
