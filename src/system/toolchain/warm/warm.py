"""Plays batches of games with a Python program, all in this one process.

Usage: warm.py PROGRAM. See runner/batch.rs for the protocol. If a game leaves something behind that
cannot be put back, this process ends, and baem plays that game in a fresh one.
"""

# Running a program, and outlasting whatever it raises, is the job here.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import atexit
import gc
import io
import os
import sys

TYPE_CHECKING = False  # Importing typing would make the start slower.
if TYPE_CHECKING:
    from types import CodeType

MOST_OUTPUT = 1 << 20
BINARY = getattr(os, "O_BINARY", 0)
# Loaded at the start if the program names them, so that their first state can be noted.
COMMON = """array bisect collections copy dataclasses enum functools heapq io itertools math operator
os pprint queue re string threading typing"""
DEPTH_PROBE = """
def depth():
    try:
        return depth() + 1
    except RecursionError:
        return 0
reached = depth()
"""
GAMES, RESULTS = os.environ.pop("BAEM_GAMES"), os.environ.pop("BAEM_RESULTS")
ENCODING, ERRORS = sys.stdout.encoding, sys.stdout.errors
NEWLINE = None if os.name == "nt" else "\n"
real_exit, set_limit, get_limit = os._exit, sys.setrecursionlimit, sys.getrecursionlimit
dup2, lseek, ftruncate, read, write = os.dup2, os.lseek, os.ftruncate, os.read, os.write


class Exit(SystemExit):
    """Unwinds the program after os._exit. What it does from then on has no effect."""


def scratch_file(name: str) -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create(name)
    return os.open(name, os.O_RDWR | os.O_CREAT | BINARY)


def taken(file: int) -> bytes:
    """Empties an output file, and returns what it held."""
    size = lseek(file, 0, os.SEEK_END)
    if size == 0:
        return b""
    if size > MOST_OUTPUT:
        real_exit(1)
    lseek(file, 0, os.SEEK_SET)
    text = read(file, size)
    ftruncate(file, 0)
    lseek(file, 0, os.SEEK_SET)
    return text


def exit_status(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return error.code or 0
    print(error.code, file=sys.stderr)
    return 1


class Runner:
    def __init__(self, program: CodeType) -> None:
        self.program = program
        self.files = [scratch_file(f"baem-stream-{number}") for number in range(3)]
        self.result: bytes | None = None
        self.status = 0
        self.limit = get_limit()
        self.last_compiled = ("", program)
        self.modules: list[tuple[dict[str, object], dict[str, object]]] = []

    def hide_frames(self, count: int) -> None:
        """Keeps this script's own frames from counting towards the program's recursion limit."""
        self.limit += count
        sys.getrecursionlimit = lambda: get_limit() - count
        sys.setrecursionlimit = lambda limit: set_limit(min(limit + count, max(limit, 2**31 - 1)))

    def note_modules(self) -> None:
        """Notes the state of the modules that the program can name."""
        for name in {"sys", "builtins", *self.program.co_names}.intersection(sys.modules):
            if name != "__main__":
                names = vars(sys.modules[name])
                self.modules.append((names, names.copy()))

    def compile_once(self, text: str, name: str, mode: str) -> CodeType:
        """A trial program plays many games in a row with one text."""
        if text != self.last_compiled[0]:
            self.last_compiled = (text, compile(text, name, mode, dont_inherit=True))
        return self.last_compiled[1]

    def end(self, status: int) -> None:
        """Only the first end of a game counts."""
        out, err = taken(self.files[1]), taken(self.files[2])
        if self.result is None:
            self.result = b"%d %d %d\n%b%b" % (status & 255, len(out), len(err), out, err)

    def exit_now(self, status: int) -> None:
        self.end(status)
        raise Exit

    def begin(self, text: bytes) -> None:
        source, out, err = self.files
        lseek(source, 0, os.SEEK_SET)
        ftruncate(source, write(source, text))
        lseek(source, 0, os.SEEK_SET)
        # The last game may have closed these.
        dup2(source, 0)
        dup2(out, 1)
        dup2(err, 2)
        stdin = io.BufferedReader(io.FileIO(0, "r", False))
        stdout = io.BufferedWriter(io.FileIO(1, "w", False))
        streams = vars(sys)
        for name, buffer in ("stdin", stdin), ("stdout", stdout):
            stream = io.TextIOWrapper(buffer, ENCODING, ERRORS, NEWLINE)
            streams[name] = streams[f"__{name}__"] = stream
        set_limit(self.limit)
        self.result = None

    def play(self, program: CodeType) -> dict[str, object]:
        """Runs the program up to the end of its main thread, and returns its globals."""
        main = sys.modules["__main__"] = type(sys)("__main__")
        names = vars(main)
        names.update(__file__=sys.argv[0], baem_compile=self.compile_once)
        try:
            # Python would specialise a plain call after a few games, and then count one frame fewer.
            exec(*(program, names))
            self.status = 0
        except BaseException as error:
            self.status = exit_status(error)
        return names

    def finish(self, names: dict[str, object]) -> None:
        """The parts of the interpreter's own exit that a program can see."""
        set_limit(self.limit)
        threading = sys.modules.get("threading")
        while threading and threading.active_count() > 1:
            other = threading.enumerate()[-1]
            if other.daemon:
                real_exit(1)
            other.join()
        atexit._run_exitfuncs()
        streams = [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]
        # That closes the files which the program left open.
        names.clear()
        for stream in streams:
            try:
                if stream is not None:
                    stream.flush()
            except (ValueError, OSError):
                pass  # It was closed, or gave its buffer to another.
        for now, before in self.modules:
            if len(now) != len(before):
                for added in now.keys() - before.keys():
                    del now[added]
            now.update(before)
        self.end(self.status)

    def play_batch(self, games: bytes, results: int) -> None:
        at = 0
        while at < len(games):
            start = games.index(b"\n", at) + 1
            size, name = games[at : start - 1].split(b" ", 1)
            at = start + int(size)
            if name == b"-":
                self.begin(games[start:at])
                self.finish(self.play(self.program))
                write(results, self.result or b"")
            else:
                with open(name, "wb") as file:
                    file.write(games[start:at])


def depth() -> int:
    try:
        return depth() + 1
    except RecursionError:
        return 0


def probed_depth(runner: Runner) -> int:
    """How deep a program can recurse. This call stands in the place of `play_batch`."""
    return runner.play(compile(DEPTH_PROBE, "", "exec"))["reached"]  # type: ignore[return-value]


go, done = os.dup(0), os.dup(1)
sys.argv = sys.argv[1:]
sys.path[0] = os.path.dirname(sys.argv[0])
with open(sys.argv[0], "rb") as file:
    runner = Runner(compile(file.read(), sys.argv[0], "exec", dont_inherit=True))
for name in set(COMMON.split()).intersection(runner.program.co_names):
    __import__(name)
own = sys.modules["__main__"]
# PyPy limits the stack's bytes and not its frames, so there is no exact figure to keep.
if sys.implementation.name == "cpython":
    runner.hide_frames(depth() - probed_depth(runner))
os._exit = runner.exit_now  # type: ignore[assignment]
runner.note_modules()
gc.collect()
getattr(gc, "freeze", gc.collect)()

results = os.open(RESULTS, os.O_WRONLY | os.O_APPEND | BINARY)
while write(done, b".") and read(go, 1):
    with open(GAMES, "rb") as file:
        games = file.read()
    runner.play_batch(games, results)
real_exit(0)
