"""Compiles and plays Main.py inside Pyodide. python.ts takes its snapshot after this has run."""

# Running a program, and outlasting whatever it raises, is the job here.
# ruff: noqa: S102, BLE001

import atexit
import contextlib
import gc
import io
import marshal
import os
import sys
import threading
import time
import traceback
import warnings
from typing import NoReturn

# These are loaded once, so that no game has to.
COMMON = """array ast bisect collections copy dataclasses enum functools heapq itertools linecache
math operator pprint queue random re string tokenize typing unicodedata _colorize"""
# An older Python has these, and an editor may have added an import of one by itself.
REMOVED = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3
mailcap nis nntplib ossaudiodev pipes smtpd sndhdr spwd sunau telnetlib test uu xdrlib"""
# The frames of this file, which must not count towards the program's recursion limit.
OWN_FRAMES = 2


def lack(name: str) -> NoReturn:
    with open("/baem/lack", "w") as file:
        file.write(name)
    os._exit(1)


def run_at_once(thread: threading.Thread) -> None:
    """There are no threads here. Solutions start one only to get a larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception as error:
        report(error)


def format_frames_once() -> None:
    """After a RecursionError, Python would parse the same line for each of a thousand frames."""
    usual = traceback.StackSummary.format_frame_summary
    known: dict[tuple[object, ...], str] = {}

    def once(stack: traceback.StackSummary, frame: traceback.FrameSummary, **options: bool) -> str:
        place = (frame.filename, frame.name, frame.lineno, frame.colno, frame.end_colno)
        if place not in known:
            known[place] = usual(stack, frame, **options)
        return known[place]

    traceback.StackSummary.format_frame_summary = once  # type: ignore[method-assign,assignment]


def report(error: BaseException) -> None:
    missing = (error.name or "").split(".")[0] if isinstance(error, ModuleNotFoundError) else None
    if missing in sys.stdlib_module_names or missing in REMOVED.split():
        lack(f"import {missing}")
    traceback.print_exception(type(error), error, error.__traceback__.tb_next)  # type: ignore[union-attr]


def build() -> NoReturn:
    try:
        with open("Main.py", "rb") as source, open("/baem/code", "wb") as code:
            marshal.dump(compile(source.read(), "Main.py", "exec", dont_inherit=True), code)
    except Exception as error:
        report(error)
        finish(1)
    finish(0)


def play() -> NoReturn:
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = os.path.abspath("Main.py")
    with open("/baem/code", "rb") as code:
        program = marshal.loads(code.read())
    # The run ends inside the handlers, and frees nothing. Freeing a long traceback or a long chain of
    # objects takes more stack than a browser has.
    try:
        exec(program, vars(main))
    except SystemExit as stop:
        if not isinstance(stop.code, int | None):
            print(stop.code, file=sys.stderr)
        finish(stop.code if isinstance(stop.code, int) else int(stop.code is not None))
    except BaseException as error:
        report(error)
        finish(1)
    finish(0)


def finish(status: int) -> NoReturn:
    atexit._run_exitfuncs()
    # Python flushes the files that a program leaves open. Only the program's own objects are listed
    # here, because the older ones are frozen.
    opened = [it for it in gc.get_objects() if type(it) in (io.TextIOWrapper, io.BufferedWriter)]
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__, *opened]:
        with contextlib.suppress(AttributeError, OSError, ValueError):
            stream.flush()  # type: ignore[union-attr]
    os._exit(status & 255)


def prepare() -> None:
    for name in COMMON.split():
        __import__(name)
    # Pyodide's bridges to JavaScript are no part of Python, and a snapshot would not cover them.
    for name in [name for name in sys.modules if "pyodide" in name or name == "js"]:
        sys.modules[name] = None  # type: ignore[assignment]
    sys.meta_path = [it for it in sys.meta_path if "pyodide" not in it.__module__]
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        mode, buffering = "rww"[number], [-1, -1, 1][number]
        stream = open(number, mode, buffering, "utf-8", newline="\n", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    sys.argv = ["Main.py"]
    sys.setrecursionlimit(1000 + OWN_FRAMES)
    warnings.simplefilter("ignore")
    atexit._clear()
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = run_at_once  # type: ignore[method-assign,assignment]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    # Sleeping takes no steps, so nothing could stop it.
    time.sleep = lambda seconds: lack("time.sleep")
    format_frames_once()
    gc.collect()
    gc.freeze()


prepare()
