from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._puzzle import Puzzle


class InputError(ValueError):
    """Text that is no puzzle, a move that is none, or an option that does not apply.

    `line` and `column` count from 1, and are 0 where the fault is not in a puzzle's text.
    """

    def __init__(self, message: str, line: int = 0, column: int = 0) -> None:
        super().__init__(message)
        self.line = line
        self.column = column


class InputWarning(UserWarning):
    """What the command would print as a warning, such as that a line was left out."""


class GaveUpError(RuntimeError):
    """A limit ended a call that has no status to say so.

    From `generate`, it has the puzzles that were `made`, and the `nearest` to the next.
    """

    def __init__(
        self, message: str, made: Sequence["Puzzle"] = (), nearest: "Puzzle | None" = None
    ) -> None:
        super().__init__(message)
        self.made = made
        self.nearest = nearest
