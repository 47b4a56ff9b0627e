import functools
import json
from typing import Any, Literal

from ._puzzle import Puzzle

Status = Literal["solved", "unsolvable", "over_limit", "gave_up"]


class _Record:
    """What the command prints with `--format json`. Each key is an attribute."""

    _shown: tuple[str, ...]

    def __init__(self, text: str) -> None:
        self._text = text

    @functools.cached_property
    def _keys(self) -> dict[str, Any]:
        keys: dict[str, Any] = json.loads(self._text)
        return keys

    def to_dict(self) -> dict[str, Any]:
        return dict(self._keys)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._keys:
            raise AttributeError(f"this {type(self).__name__} has no {name}")
        return self._keys[name]

    def __dir__(self) -> list[str]:
        return sorted({*super().__dir__(), *self._keys})

    def __repr__(self) -> str:
        shown = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._shown)
        return f"{type(self).__name__}({shown})"


class Result(_Record):
    _shown = ("status", "answer")
    status: Status
    answer: Any

    def __init__(self, text: str, contest_output: str, puzzle: Puzzle) -> None:
        super().__init__(text)
        self.contest_output = contest_output
        self._puzzle = puzzle

    @property
    def moves(self) -> list[str]:
        """Empty for a simulation, and where there is no solution."""
        return self._keys.get("moves") or []

    def _repr_svg_(self) -> str:
        return self._puzzle._core.svg_of_game(self.moves)


class Review(_Record):
    """It is true where the moves win, or the answer is right."""

    _shown = ("verdict", "explanation")
    verdict: Literal["right", "wrong", "illegal", "lost", "unfinished", "unknown"]
    explanation: str

    def __bool__(self) -> bool:
        return self.verdict == "right"


class Census(_Record):
    _shown = ("layers",)
    layers: list[int]


class Verdict(_Record):
    """It is true where the program is accepted. A failure has `input`, `expected` and `got`."""

    _shown = ("verdict", "tests")
    verdict: str
    tests: int

    def __init__(self, text: str, report: str | None = None) -> None:
        super().__init__(text)
        self._report = report

    def __bool__(self) -> bool:
        return self.verdict == "accepted"

    def __str__(self) -> str:
        return self._report or json.dumps(self._keys, indent=2, ensure_ascii=False)
