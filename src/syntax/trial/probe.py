"""Runs the Python text in the file baem-trial. See mod.rs for the protocol."""

# ruff: noqa: S102

import os

with open("baem-trial", encoding="utf-8") as file:
    limit, reports, forced, passes_left = map(int, file.readline().split())
    text = file.read()
counts = [0] * (1 << 13)
record = os.open("baem-record", os.O_WRONLY | os.O_CREAT) if reports == 2 else None
written = 0


def flatten(value: object, numbers: "list[int]", depth: int) -> None:
    """Adds the whole numbers that a value is made of. An iterator is left alone, since reading it
    would use it up."""
    if isinstance(value, int):
        numbers.append(int(value))
    elif isinstance(value, str):
        words = "".join(c if c in "-0123456789" else " " for c in value[:40]).split()
        found = [int(word) for word in words if word[word[0] == "-" :].isdigit()]
        numbers.extend(found or map(ord, value[:1]))
    elif depth > 0 and not callable(value):
        is_queue = type(value).__name__ == "deque"
        is_container = is_queue or isinstance(value, (list, tuple, set, frozenset, dict))
        items = value if is_container else getattr(value, "__dict__", {}).values()
        for item in items:  # type: ignore[union-attr]
            if len(numbers) >= 320:
                break
            flatten(item, numbers, depth - 1)


def see(watch: int, value: object = None) -> object:
    global written
    if record is not None and written < 4 << 20:
        numbers: list[int] = []
        flatten(value, numbers, 3)
        words = [str(max(-(10**18), min(number, 10**18))) for number in [watch, *numbers]]
        written += os.write(record, " ".join(words).encode() + b"\n")
    return value


def test(watch: int, outcome: bool) -> bool:
    global passes_left
    if watch == forced:
        passes_left -= 1
        outcome = outcome != (passes_left == 0)
    see(watch, outcome)
    return outcome


def hit(probe: int) -> None:
    count = counts[probe] = counts[probe] + 1
    if reports and count & (count - 1) == 0:
        os.write(2, b"\nbaem-hit %d\n" % probe)
    if record is not None and probe > 0:
        see(probe - 1)
    if probe == 0 and count > limit:
        os.write(2, b"\nbaem-stop\n")
        os._exit(1)


probes = {"baem_hit": hit, "baem_see": see, "baem_test": test}
names = {"__name__": "__main__", "__file__": __file__, **probes}
# A warm runner offers a `compile` that remembers its last text.
exec(globals().get("baem_compile", compile)(text, "Main.py", "exec"), names)
