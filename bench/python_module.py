"""The Python module beside the command. Run it with a Python that has carom installed."""

import importlib
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

TYPICAL = Path(__file__).resolve().parents[1] / "tests/data/games/ricochet-typical.jsonl"
carom = importlib.import_module("carom")


def median_seconds(runs: int, *jobs: Callable[[], object]) -> list[float]:
    """The jobs take turns."""
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(runs):
        for job, own in zip(jobs, times, strict=True):
            start = time.perf_counter()
            job()
            own.append(time.perf_counter() - start)
    return [statistics.median(own) for own in times]


def main() -> None:
    command = [str(Path(sys.executable).with_name("carom")), "solve", "--format=json", str(TYPICAL)]
    module, process = median_seconds(
        41,
        lambda: [result.answer for result in carom.solve(carom.read(TYPICAL))],
        lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
    )
    print(f"typical rounds: {module * 1e3:.1f} ms, {module / process:.2f} times the command's")
    board = {"puzzle": "tilt", "grid": ["R.#", "#.O"]}
    (single,) = median_seconds(10_000, lambda: carom.solve(board).answer)
    print(f"one small puzzle, from a dict to its answer: {single * 1e6:.0f} microseconds")


if __name__ == "__main__":
    main()
