"""Plays one game after another with a Python program, each in a fork of this process.

Usage: warm.py PROGRAM. For each byte from descriptor 3 it runs the program, and then writes to
descriptor 4 how that ended. See runner/unix/server.rs.
"""

# Running a program, and outlasting whatever it raises, is the job here.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import atexit
import gc
import os
import sys

TYPE_CHECKING = False  # Importing typing would make every fork slower.
if TYPE_CHECKING:
    from collections.abc import Callable

GO, DONE = 3, 4
# Loaded once if the program names them. None holds anything that differs from run to run.
COMMON = """array bisect collections copy dataclasses enum functools heapq itertools math operator
pprint queue re string threading typing"""
DEPTH_PROBE = """
def depth():
    try:
        return depth() + 1
    except RecursionError:
        return 0
reached = depth()
"""


def confinement() -> Callable[[], bool]:
    """What confines a fork as a fresh run is. This process may fork, and a game may not."""
    rules = bytes.fromhex(os.environ.pop("BAEM_FILTER", ""))
    if not rules:
        return lambda: True
    import ctypes

    class Filter(ctypes.Structure):
        _fields_ = (("length", ctypes.c_ushort), ("rules", ctypes.c_char_p))

    prctl, program = ctypes.CDLL(None).prctl, ctypes.byref(Filter(len(rules) // 8, rules))
    set_death_signal, kill = 1, ctypes.c_ulong(9)
    set_seccomp, as_filter = 22, ctypes.c_ulong(2)
    return lambda: prctl(set_death_signal, kill) == prctl(set_seccomp, as_filter, program) == 0


def hide_frames(count: int) -> None:
    """Keeps this script's own frames from counting towards the program's recursion limit."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    set_limit(get_limit() + count)
    sys.getrecursionlimit = lambda: get_limit() - count
    sys.setrecursionlimit = lambda limit: set_limit(min(limit + count, max(limit, 2**31 - 1)))


def serve() -> None:
    """Returns only in a fork, which is to play a game."""
    gc.collect()
    # The collector would write to every old object, and each page written to is copied.
    getattr(gc, "freeze", gc.collect)()
    os.write(DONE, b"0 0\n")
    while os.read(GO, 1):
        game = os.fork()
        if game == 0:
            os.close(GO)
            os.close(DONE)
            return
        _, status, usage = os.wait4(game, 0)
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(DONE, b"%d %d\n" % (code, usage.ru_maxrss))
    os._exit(0)


def exit_status(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 255
    print(error.code, file=sys.stderr)
    return 1


def finish(names: dict[str, object], status: int) -> None:
    """The parts of the interpreter's own exit that a program can see. The rest is slow."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    streams = [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]
    # That closes the files which the program left open.
    names.clear()
    for stream in streams:
        try:
            if stream is not None:
                stream.flush()
        except ValueError:
            pass  # It was closed, or gave its buffer to another.
    os._exit(status)


sys.argv = sys.argv[1:]
sys.path[0] = os.path.dirname(sys.argv[0])
with open(sys.argv[0], "rb") as file:
    program = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
for name in set(COMMON.split()).intersection(program.co_names):
    __import__(name)
own, main = sys.modules["__main__"], type(sys)("__main__")
main.__file__ = sys.argv[0]
sys.modules["__main__"] = main
confine = confinement()


def depth() -> int:
    try:
        return depth() + 1
    except RecursionError:
        return 0


probed: dict[str, int] = {}
exec(DEPTH_PROBE, probed)
# PyPy limits the stack's bytes and not its frames, so there is no exact figure to keep.
if sys.implementation.name == "cpython":
    hide_frames(depth() - probed["reached"])

serve()
if not confine():
    os._exit(1)
try:
    exec(program, vars(main))
except BaseException as raised:
    finish(vars(main), exit_status(raised))
finish(vars(main), 0)
