"""Exact answers to grid puzzles, with the moves that prove them."""

from ._errors import GaveUpError, InputError, InputWarning
from ._jobs import census, convert, generate, permute, solve, verify
from ._judge import judge
from ._puzzle import Position, Puzzle, read
from ._results import Census, Result, Review, Verdict

__all__ = [
    "Census",
    "GaveUpError",
    "InputError",
    "InputWarning",
    "Position",
    "Puzzle",
    "Result",
    "Review",
    "Verdict",
    "census",
    "convert",
    "generate",
    "judge",
    "permute",
    "read",
    "solve",
    "verify",
]
