"""Every one-edit change of a C++ solution.

The solutions are formatted, so patterns can stand in for a parser: a statement has its own line,
and only binary operators have spaces round them. The compiler rejects the edits that make no sense.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

BINARY_OPERATORS = {
    "<": ["<=", ">"],
    "<=": ["<", "=="],
    ">": [">=", "<"],
    ">=": [">", "=="],
    "==": ["!="],
    "!=": ["=="],
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["%"],
    "%": ["/"],
    "+=": ["-=", "="],
    "-=": ["+=", "="],
    "/=": ["%="],
    "&&": ["||"],
    "||": ["&&"],
}
OPPOSITES = [("++", "--"), ("break", "continue"), ("min", "max"), ("true", "false")]
LOOKALIKE_NAME_PARTS = [("row", "col"), ("Row", "Col"), ("width", "height"), ("red", "blue")]

DECLARATION = re.compile(r"(constexpr |const )?(auto|bool|char|int|string|[A-Z]\w*|\w+<.*>)&? ")
ARRAY_DECLARATOR = re.compile(r"(constexpr )?(bool|char|int) \w+(\[\d+\])+|bitset<\d+>")


@dataclass(frozen=True)
class Edit:
    """Replaces a slice of one line."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Mutant:
    # The line with its edit, as `git diff --word-diff` shows it, so changes elsewhere keep the id.
    id: str
    source: str


def swap_table(pairs: list[tuple[str, str]]) -> dict[str, str]:
    return dict(pairs) | {second: first for first, second in pairs}


def operator_swaps(code: str) -> Iterator[Edit]:
    for match in re.finditer(r"(?<= )\S+(?= )", code):
        for other in BINARY_OPERATORS.get(match[0], []):
            yield Edit(*match.span(), other)
    for match in re.finditer(r"!(?!=)", code):
        yield Edit(*match.span(), "")


def word_swaps(code: str) -> Iterator[Edit]:
    opposites = swap_table(OPPOSITES)
    for match in re.finditer(r"\w+|\+\+|--", code):
        if match[0] in opposites:
            yield Edit(*match.span(), opposites[match[0]])
        for part, other in swap_table(LOOKALIKE_NAME_PARTS).items():
            name = re.sub(rf"(?<![a-z]){part}(?=s?(?![a-z]))", other, match[0])
            if name != match[0]:
                yield Edit(*match.span(), name)


def number_changes(code: str) -> Iterator[Edit]:
    array = ARRAY_DECLARATOR.match(code)
    for match in re.finditer(r"-?\b\d+\b", code):
        number = int(match[0])
        # A larger array could never be wrong.
        is_size = array is not None and match.end() <= array.end()
        for other in sorted({number - 1, number // 2 if is_size else number + 1}):
            yield Edit(*match.span(), str(other))


def operand_length(text: str, opening: str, closing: str) -> int:
    """How far the first operand of `&&` or `||` reaches into the text."""
    depth = 0
    for index, character in enumerate(text):
        depth += (character == opening) - (character == closing)
        if depth < 0 or (depth == 0 and text.startswith((" && ", " || ", ";"), index)):
            return index
    return len(text)


def condition_deletions(code: str) -> Iterator[Edit]:
    for index, match in enumerate(re.finditer(r" (&&|\|\|) ", code)):
        if index == 0:
            before = code[: match.start()].removeprefix("return ")
            yield Edit(match.start() - operand_length(before[::-1], ")", "("), match.end(), "")
        yield Edit(match.start(), match.end() + operand_length(code[match.end() :], "(", ")"), "")


def statement_deletion(code: str) -> Iterator[Edit]:
    if code.endswith(";") and not code.startswith("}") and not DECLARATION.match(code):
        yield Edit(0, len(code), "")


OPERATORS = [operator_swaps, word_swaps, number_changes, condition_deletions, statement_deletion]


def mutants_of(puzzle: str, source: str) -> Iterator[Mutant]:
    lines = source.split("\n")
    codes = [line.partition("//")[0].strip() for line in lines]
    for index, code in enumerate(codes):
        if code.startswith(("#", "using ")):
            continue
        repeats = codes[:index].count(code)
        label = f"{puzzle} #{repeats + 1}" if repeats else puzzle
        for operator in OPERATORS:
            for edit in operator(code):
                before, after = code[: edit.start], code[edit.end :]
                removed = f"[-{code[edit.start : edit.end]}-]"
                added = f"{{+{edit.text}+}}" if edit.text else ""
                edited = [*lines[:index], before + edit.text + after, *lines[index + 1 :]]
                yield Mutant(f"{label}: {before}{removed}{added}{after}", "\n".join(edited))
