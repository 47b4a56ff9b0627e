import json
import os
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeAlias

from . import _core
from ._errors import InputError, InputWarning
from ._options import as_flags, take_limits

Source: TypeAlias = "str | Mapping[str, Any] | os.PathLike[str] | Puzzle | None"


class Puzzle:
    """One board, field or round. It is immutable, and comes from `read` or `generate`."""

    def __init__(self, core: _core.Puzzle, read_as: str | int | None = None) -> None:
        self._core = core
        self._read_as = read_as

    @property
    def name(self) -> str:
        return self._core.name()

    def to_dict(self) -> dict[str, Any]:
        """Its JSON form."""
        form: dict[str, Any] = json.loads(self._core.json())
        return form

    def start(self) -> "Position":
        return Position(self._core.start())

    def __repr__(self) -> str:
        return f"<Puzzle {self._core.json()}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._core.json() == other._core.json()

    def __hash__(self) -> int:
        return hash(self._core.json())

    def __reduce__(self) -> tuple[Callable[..., "Puzzle"], tuple[Any, ...]]:
        return read_one, (self._core.json(), self._read_as, {})

    def _repr_svg_(self) -> str:
        return self._core.svg()


class Position:
    """A position in a game. It is immutable, and comes from `Puzzle.start`."""

    def __init__(self, core: _core.State) -> None:
        self._core = core

    def legal_moves(self) -> list[str]:
        """Enough to reach a best answer; none once the game is over."""
        return self._core.legal_moves()

    def apply(self, move: str) -> "Position":
        """The position after the move. Raises `InputError` for one that the rules refuse."""
        return Position(self._core.after(move))

    def best_moves(self, **limits: float) -> list[str] | None:
        """The fewest moves to the goal, or those of a best ending; None where there are none."""
        own = take_limits(limits)
        if limits:
            raise TypeError(f"there is no limit {next(iter(limits))}")
        return self._core.best_moves(own)

    def distance(self, **limits: float) -> int | None:
        """How many `best_moves` there are."""
        moves = self.best_moves(**limits)
        return None if moves is None else len(moves)

    @property
    def moves(self) -> list[str]:
        """Those that led here."""
        return self._core.moves_made()

    @property
    def is_won(self) -> bool:
        return self._core.is_won()

    @property
    def is_lost(self) -> bool:
        return self._core.is_lost()

    @property
    def key(self) -> bytes | None:
        """Equal for positions of one puzzle that have the same future, where it has such keys."""
        return self._core.key()

    def __repr__(self) -> str:
        return f"<Position after {self.moves}>"

    def __str__(self) -> str:
        return self._core.board()

    def _repr_svg_(self) -> str:
        return self._core.svg()


def read(source: Source = None, puzzle: str | int | None = None, **options: Any) -> list[Puzzle]:
    """All the puzzles in a text, a dict or a file, or the one that the options make."""
    return _read(source, puzzle, as_flags(options))


def read_one(source: Source, puzzle: str | int | None, flags: dict[str, str]) -> Puzzle:
    puzzles = _read(source, puzzle, flags)
    if len(puzzles) > 1:
        raise InputError(f"the input holds {len(puzzles)} puzzles; carom.read gives them as a list")
    return puzzles[0]


def _read(source: Source, puzzle: str | int | None, flags: dict[str, str]) -> list[Puzzle]:
    if isinstance(source, Puzzle):
        return [Puzzle(source._core.with_options(flags), source._read_as) if flags else source]
    if source is None:
        return [Puzzle(_core.make(flags))]
    cores = _core.read(_text_of(source), str(puzzle or ""))
    for core in cores:
        for warning in core.warnings():
            warnings.warn(warning, InputWarning, stacklevel=4)
    return [Puzzle(core.with_options(flags) if flags else core, puzzle) for core in cores]


def _text_of(source: "str | Mapping[str, Any] | os.PathLike[str]") -> str:
    if isinstance(source, str):
        return source
    if isinstance(source, os.PathLike):
        return Path(source).read_text(encoding="utf-8")
    if isinstance(source, Mapping):
        return json.dumps(dict(source))
    raise TypeError(f"a puzzle is a str, a dict or a Path, not {type(source).__name__}")
