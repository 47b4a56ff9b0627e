#!/usr/bin/env python3
"""Measures carom judge on problems drawn at random from a checkout of testcase-ac/testcase-ac.

Each folder's correct_* programs are judged by it. Then one-edit mutants of the first that is in C++
are judged until one fails, and its counterexample is compared with the smallest generated
input that it fails. That is done for any mutant, and for one that passes the problem's samples.
"""

import argparse
import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from mutant_builder import Sample, passes
from mutation_operators import mutants_of

ROOT = Path(__file__).resolve().parents[1]
MUTANTS_JUDGED = 3
MUTANTS_TRIED_ON_SAMPLES = 12
ROOM_TO_SHRINK_BYTES = 20

Sizes = tuple[int, int]  # of a mutant's counterexample, and before shrinking


@dataclass
class Outcome:
    kind: str  # "accepted", "accused" or "refused"
    of_any: Sizes | None = None
    past_samples: Sizes | None = None


def judge(options: argparse.Namespace, folder: Path, sources: list[Path]) -> list[dict[str, Any]]:
    """No verdicts where the folder is refused."""
    flags = ["--format", "json", "--threads", "1", "--no-sanitize", "--no-hint"]
    flags += ["--include", str(options.checkout / "third_party/testlib")]
    count = ["--count", str(options.count)] if options.count else []
    command = [options.carom, "judge", str(folder), *map(str, sources), *flags, *count]
    process = subprocess.run(command, capture_output=True, text=True, check=False)
    if not process.stdout:
        print(f"{folder.name}: {process.stderr.strip()}", file=sys.stderr)
    return [json.loads(line) for line in process.stdout.splitlines()]


def passing_samples(folder: Path, mutants: list[str]) -> Iterator[str]:
    """Those that a learner would submit. None where the folder has no samples."""
    samples = [
        Sample(path.with_suffix(".in").read_text(), path.read_text())
        for path in folder.glob("sample*.out")
    ]
    with tempfile.TemporaryDirectory() as scratch:
        program = Path(scratch, "mutant")
        build = ["g++", "-std=gnu++2b", "-O2", "-DONLINE_JUDGE", "-DBOJ", "-x", "c++", "-"]
        for source in mutants[: MUTANTS_TRIED_ON_SAMPLES if samples else 0]:
            built = subprocess.run(
                [*build, "-o", str(program)],
                input=source.encode(),
                capture_output=True,
                check=False,
            )
            if built.returncode == 0 and all(passes(program, sample) for sample in samples):
                yield source


def shrink_a_mutant(
    options: argparse.Namespace, folder: Path, mutants: Iterable[str]
) -> Sizes | None:
    with tempfile.TemporaryDirectory() as scratch:
        path, generated = Path(scratch, "main.cpp"), Path(scratch, folder.name)
        fixed_tests = shutil.ignore_patterns("testcase*", "singlegen*", "*.in*")
        shutil.copytree(folder, generated, ignore=fixed_tests)
        for source in islice(mutants, MUTANTS_JUDGED):
            path.write_text(source)
            for result in judge(options, generated, [path]):
                if (
                    result["verdict"] in ("wrong_answer", "runtime_error")
                    and result["unshrunk_bytes"]
                ):
                    return len(result["input"].encode()), result["unshrunk_bytes"]
    return None


def measure(options: argparse.Namespace, folder: Path) -> Outcome:
    programs = sorted(folder.glob("correct*"))
    results = judge(options, folder, programs)
    verdicts = {result["verdict"] for result in results}
    if verdicts - {"accepted", "no_verdict"}:
        outcome = Outcome("accused")
    else:
        outcome = Outcome("accepted" if "accepted" in verdicts else "refused")
    in_cpp = [path for path in programs if path.suffix == ".cpp"]
    if outcome.kind == "accepted" and in_cpp and any(folder.glob("generator*")):
        source = in_cpp[0].read_text(errors="replace")
        mutants = [mutant.source for mutant in mutants_of(folder.name, source)]
        random.Random(folder.name).shuffle(mutants)
        outcome.of_any = shrink_a_mutant(options, folder, mutants)
        outcome.past_samples = shrink_a_mutant(options, folder, passing_samples(folder, mutants))
    trouble = [result for result in results if result["verdict"] != "accepted"]
    print(folder.name, outcome, *(str(result)[:400] for result in trouble), file=sys.stderr)
    return outcome


def has_inputs(folder: Path) -> bool:
    """Without any, the format itself calls a folder not runnable."""
    patterns = ("generator*", "singlegen*", "testcase*", "*.in*")
    return any(any(folder.glob(pattern)) for pattern in patterns) or (
        "outputOnly: true" in (folder / "metadata.yaml").read_text()
    )


def print_medians(mutants: str, found: Iterable[Sizes | None]) -> None:
    sizes = [each for each in found if each]
    if not sizes:
        return
    ratio = statistics.median(after / before for after, before in sizes)
    shrunk, generated = map(statistics.median, zip(*sizes, strict=True))
    print(f"{len(sizes)} {mutants}: a median of {shrunk} bytes, from {generated}")
    print(f"the median ratio is {ratio:.2f}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--folders", type=int, default=100, help="how many (default: 100)")
    parser.add_argument("--seed", type=int, default=1, help="picks them (default: 1)")
    parser.add_argument("--count", type=int, help="tests a program (default: the judge's)")
    parser.add_argument("--jobs", type=int, default=2, help="folders at a time (default: 2)")
    parser.add_argument("--carom", default=str(ROOT / "build/release/carom"), metavar="PATH")
    options = parser.parse_args()
    solved = sorted({path.parent for path in options.checkout.glob("testcase/**/correct*")})
    drawn = random.Random(options.seed).sample(solved, 2 * options.folders)
    folders = [folder for folder in drawn if has_inputs(folder)][: options.folders]
    with ThreadPoolExecutor(options.jobs) as pool:
        outcomes = list(pool.map(lambda folder: measure(options, folder), folders))
    kinds = Counter(outcome.kind for outcome in outcomes)
    print(", ".join(f"{kinds[kind]} {kind}" for kind in ("accepted", "accused", "refused")))
    print_medians("mutants", [outcome.of_any for outcome in outcomes])
    print_medians("mutants that pass the samples", [outcome.past_samples for outcome in outcomes])
    larger = [
        each.of_any for each in outcomes if each.of_any and each.of_any[1] >= ROOM_TO_SHRINK_BYTES
    ]
    print_medians(f"mutants that first fail on {ROOM_TO_SHRINK_BYTES} bytes or more", larger)
    return 1 if kinds["accused"] else 0


if __name__ == "__main__":
    sys.exit(main())
