"""Compiles and plays Main.py inside Pyodide. python.ts takes its snapshot after this has run."""

# Running a program, and outlasting whatever it raises, is the job here.
# ruff: noqa: S102, BLE001

import atexit
import gc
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
math operator pprint queue re string tokenize unicodedata _colorize"""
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


def report(error: BaseException) -> None:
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
    status = 0
    try:
        exec(program, vars(main))
    except SystemExit as stop:
        status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        if not isinstance(stop.code, int | None):
            print(stop.code, file=sys.stderr)
    except BaseException as error:
        status = 1
        report(error)
    atexit._run_exitfuncs()
    # That closes the files which the program left open.
    vars(main).clear()
    finish(status & 255)


def finish(status: int) -> NoReturn:
    for stream in [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]:
        try:
            stream.flush()  # type: ignore[union-attr]
        except (AttributeError, OSError, ValueError):
            pass  # It was replaced or closed.
    os._exit(status)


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
    threading.stack_size = lambda size=0: 0  # type: ignore[misc]
    threading.Thread.start = run_at_once  # type: ignore[method-assign,assignment]
    threading.Thread.join = lambda self, timeout=None: None  # type: ignore[method-assign]
    # Sleeping takes no steps, so nothing could stop it.
    time.sleep = lambda seconds: lack("time.sleep")
    gc.collect()
    gc.freeze()


prepare()
