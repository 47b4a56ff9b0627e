"""bench/scaling.py [CAROM]: time and memory at 1, 10 and 100 times each contest's largest job."""

import math
import random
import resource
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

RUNS = 9


def lines(*parts: Iterable[object]) -> str:
    return "".join(" ".join(map(str, part)) + "\n" for part in parts)


def side_for(contest_side: int, scale: int) -> int:
    return round(contest_side * math.sqrt(scale))


def trucks(scale: int) -> str:
    count = 1000 * scale
    return lines([count, 100 * scale, 1000], random.choices(range(1, 11), k=count))


def snake(scale: int) -> str:
    """It circles the board, and grows on the first lap."""
    side = side_for(100, scale)
    turns = [[(side - 1) * (turn + 1), "D"] for turn in range(10_000 * scale // side)]
    apples = [[1, col] for col in range(2, side + 1)]
    return lines([side], [len(apples)], *apples, [len(turns)], *turns)


def vacuum(scale: int) -> str:
    side = side_for(50, scale)
    floor = [[1] + [0] * (side - 2) + [1]] * (side - 2)
    return lines([side, side], [side // 2, side // 2, 0], [1] * side, *floor, [1] * side)


def minerals(scale: int) -> str:
    side, throws = side_for(100, scale), 100 * scale
    heights = random.choices(range(1, side + 1), k=throws)
    return lines([side, side], *[["x" * side]] * side, [throws], heights)


def tetromino(scale: int) -> str:
    """The largest board that carom takes is 67 times the contest's, so the last is two boards."""
    boards = 2 if scale > 67 else 1
    side = side_for(500, scale // boards)
    rows = [" ".join(map(str, random.choices(range(1, 1001), k=side))) for _ in range(64)]
    return lines([side, side], *([row] for row in random.choices(rows, k=side))) * boards


def measure(command: list[str]) -> tuple[float, int]:
    """Milliseconds of CPU time, and MiB. GNU time forks it, to leave out the size of Python."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        ["time", "-f", "%M", *command],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=True,
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return 1000 * seconds, round(int(done.stderr.split()[-1]) / 1024)


def main() -> None:
    carom = sys.argv[1] if len(sys.argv) > 1 else "build/release/carom"
    random.seed(1)
    makers: list[Callable[[int], str]] = [trucks, snake, vacuum, minerals, tetromino]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.txt")
        for make in makers:
            cells = [make.__name__]
            for scale in (1, 10, 100):
                path.write_text(make(scale))
                command = [carom, "solve", make.__name__, str(path), "--format", "contest"]
                time, memory = statistics.median_low(measure(command) for _ in range(RUNS))
                cells.append(f"{time:.1f} ms, {memory} MiB")
            print("| " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
