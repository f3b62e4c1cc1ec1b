"""Mechanical edits of a source in any of the judged languages, one for each mutant."""

import random
import re
from collections.abc import Iterator

SWAPS = {
    "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"], "==": ["!="], "!=": ["=="],
    "===": ["!=="], "!==": ["==="], "+": ["-"], "-": ["+"], "+=": ["-="], "-=": ["+="],
    "++": ["--"], "--": ["++"], "&&": ["||"], "||": ["&&"], "and": ["or"], "or": ["and"],
    "break": ["continue"], "min": ["max"], "max": ["min"],
}  # fmt: skip
NARROWER = {
    "u128": "u64", "u64": "u32", "u32": "u16", "u16": "u8", "i64": "i32", "i32": "i16", "i16": "i8",
    "uint64_t": "uint32_t", "uint32_t": "uint16_t", "uint16_t": "uint8_t", "int32_t": "int16_t",
    "int16_t": "int8_t", "uint8_t": "int8_t",
}  # fmt: skip
TOKEN = re.compile(
    r"""//.*|#.*|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\w+|[=!]==|[-+<>=!]=|\+\+|--|&&|\|\||<<|>>|[-=]>|\S"""
)
SIMPLE_STATEMENT = re.compile(r"(?m)^ +([\w.\[\]]+ ?(?:[-+]?= |\+\+|--|\.\w+\().*[^:{,(\n])$")

# The line on which the edit is, and the whole edited source.
Mutant = tuple[int, str]


def edited(source: str, start: int, end: int, new: str) -> Mutant:
    return source.count("\n", 0, start) + 1, source[:start] + new + source[end:]


def usual(source: str) -> Iterator[Mutant]:
    """Changes an operator or a number, or drops a statement."""
    for token in TOKEN.finditer(source):
        word = token[0]
        near = [str(int(word) + 1), str(abs(int(word) - 1))] if word.isdigit() else []
        for new in dict.fromkeys(SWAPS.get(word, near)):
            yield edited(source, *token.span(), new)
    for statement in SIMPLE_STATEMENT.finditer(source):
        yield edited(source, *statement.span(1), ";" if statement[1].endswith(";") else "pass")


def shrunk(source: str) -> Iterator[Mutant]:
    """Makes a capacity smaller, or a type narrower."""
    for token in TOKEN.finditer(source):
        word = token[0]
        if word in NARROWER:
            yield edited(source, *token.span(), NARROWER[word])
        elif word.isdigit() and 16 <= int(word) < 1 << 20:
            for smaller in [int(word) * 15 // 16, int(word) * 3 // 4, int(word) // 2]:
                yield edited(source, *token.span(), str(smaller))


def sample(mutants: Iterator[Mutant], count: int) -> list[Mutant]:
    every = list(mutants)
    return sorted(random.Random(3190).sample(every, min(count, len(every))))
