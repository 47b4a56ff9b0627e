"""The commands as functions. Their `options` are the puzzle's own, and the limits."""

import sys
from collections.abc import Sequence
from typing import Any, Literal, overload

from . import _core
from ._errors import GaveUpError, InputError
from ._options import as_flags, take_limits, whole
from ._puzzle import Puzzle, Source, read_one
from ._results import Census, Result, Review

Want = Literal["any", "all", "simplest", "shortest"]
WANTS = ("any", "all", "simplest", "shortest")  # in the order of the library's
SECONDS_FOR_A_DESIGN = 60


@overload
def solve(
    source: Source = None,
    puzzle: str | int | None = None,
    *,
    want: Want = "any",
    most_listed: int = 100,
    **options: Any,
) -> Result: ...
@overload
def solve(
    source: list[Any] | tuple[Any, ...],
    puzzle: str | int | None = None,
    *,
    want: Want = "any",
    most_listed: int = 100,
    **options: Any,
) -> list[Result]: ...
def solve(
    source: "Source | list[Any] | tuple[Any, ...]" = None,
    puzzle: str | int | None = None,
    *,
    want: Want = "any",
    most_listed: int = 100,
    **options: Any,
) -> Result | list[Result]:
    """The exact answer, with its moves. A list is solved on all cores, and gives a list."""
    if want not in WANTS:
        raise ValueError(f"want is one of {', '.join(WANTS)}, not {want!r}")
    limits = take_limits(options)
    flags = as_flags(options)
    sources = source if isinstance(source, list | tuple) else [source]
    puzzles = []
    try:
        for each in sources:
            puzzles.append(read_one(each, puzzle, flags))
    except InputError as error:
        if sources is source:
            error.add_note(f"It is in item {len(puzzles)} of the list.")
        raise
    texts = _core.solve_each(
        [each._core for each in puzzles],
        WANTS.index(want),
        whole("most_listed", most_listed),
        limits,
    )
    results = [Result(*own, each) for own, each in zip(texts, puzzles, strict=True)]
    return results if sources is source else results[0]


def verify(
    source: Source = None,
    puzzle: str | int | None = None,
    *,
    moves: str | Sequence[str] | None = None,
    answer: int | str | None = None,
    **options: Any,
) -> Review:
    """Whether the moves win, or the answer is what the contest problem would print."""
    if (moves is None) == (answer is None):
        raise TypeError("give either moves or answer")
    limits = take_limits(options)
    core = read_one(source, puzzle, as_flags(options))._core
    if moves is None:
        return Review(core.verify_answer(str(answer), limits))
    words = moves.replace(",", " ").split() if isinstance(moves, str) else list(moves)
    return Review(core.verify_moves(words, limits))


def convert(
    source: Source = None, puzzle: str | int | None = None, *, to: str, **options: Any
) -> str:
    """The same puzzle in another format."""
    limits = take_limits(options)
    return read_one(source, puzzle, as_flags(options))._core.convert(to, limits)


def census(
    source: Source = None,
    puzzle: str | int | None = None,
    *,
    reachable: bool = False,
    winning: bool = False,
    no_symmetry: bool = False,
    **options: Any,
) -> Census:
    """Counts over the whole state space, in memory."""
    limits = take_limits(options)
    core = read_one(source, puzzle, as_flags(options))._core
    return Census(core.census(reachable, winning, no_symmetry, limits))


def generate(
    puzzle: str | int,
    source: Source = None,
    *,
    moves: int | range | None = None,
    count: int = 1,
    seed: int = 1,
    unique: bool = False,
    **options: Any,
) -> list[Puzzle]:
    """`count` legal inputs; or with `moves`, so many designs of each length, on a given board."""
    count, seed = whole("count", count), whole("seed", seed)
    if moves is None:
        if options or unique or source is not None:
            raise TypeError("a board and options are for a design, which needs moves")
        return [Puzzle(core, puzzle) for core in _core.generate(str(puzzle), count, seed)]
    lengths = moves if isinstance(moves, range) else range(moves, moves + 1)
    if lengths.step != 1:
        raise ValueError("a range of moves has to go up by 1")
    limits = take_limits(options, SECONDS_FOR_A_DESIGN)
    board = None if source is None else read_one(source, puzzle, {})._core
    cores, is_complete, nearest = _core.design(
        str(puzzle),
        whole("moves", lengths.start, bits=16),
        whole("the last of moves", lengths.stop - 1, lengths.start, 16),
        count,
        seed,
        unique,
        as_flags(options),
        board,
        limits,
    )
    made = [Puzzle(core) for core in cores]
    if not is_complete:
        raise GaveUpError(
            f"gave up on puzzle {len(made) + 1}", made, Puzzle(nearest) if nearest else None
        )
    return made


def permute(source: Source, *, count: int = sys.maxsize, **options: Any) -> list[Puzzle]:
    """The orders and colourings of a nazo puzzle's pairs that have just one solution."""
    limits = take_limits(options)
    given = read_one(source, "puyo", as_flags(options))
    return [Puzzle(core) for core in given._core.permute(whole("count", count), limits)]
