"""The judge on real programs: the example solutions, and copies of them with a known mistake.

By default each solution gets one seed, and Python and Java few tests, since they start slowly; and
a sample of the wrong programs is judged, since TestKits tries a model of every mistake.
CAROM_SEEDS=10 runs every test of every language on ten seeds, and CAROM_ALL_PROGRAMS=1 judges every
wrong program.
"""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
CAROM = os.environ.get("CAROM", ROOT / "build/release/carom")
PUZZLES = ROOT / "src/puzzles"
ONLY_CAUGHT = {"xy_typo", "no_early_exit", "loop_mask_destroyed", "blank_line_handling"}


def carom(*words):
    command = [CAROM, *map(str, words), "--format", "json"]
    output = subprocess.run(command, capture_output=True, text=True, check=False).stdout
    return [json.loads(line) for line in output.splitlines()]


def judge(problem, name, source, *options):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_text(source)
        return carom("judge", problem, path, "--no-save", *options)[0]


class RightPrograms(unittest.TestCase):
    def check(self, name, *usual_options):
        seeds = int(os.environ.get("CAROM_SEEDS", "0"))
        runs = [("--seed", seed + 1) for seed in range(seeds)] or [usual_options]
        for puzzle in carom("list"):
            path = PUZZLES / puzzle["puzzle"] / "solutions" / name
            # A pack needs the one in C++.
            if name != "main.cpp" and not path.exists():
                continue
            source = path.read_text()
            for problem in puzzle["problems"]:
                own = source.replace(str(puzzle["problems"][0]), str(problem))
                for options in runs:
                    with self.subTest(problem=problem, options=options):
                        result = judge(problem, name, own, *options)
                        self.assertEqual(result["verdict"], "accepted", result)

    def test_cpp(self):
        self.check("main.cpp", "--no-sanitize")

    def test_python(self):
        self.check("main.py", "--count", 10)

    def test_java(self):
        self.check("Main.java", "--count", 5)


class ProgramsAsLearnersSaveThem(unittest.TestCase):
    """The programs are model-written."""

    def test_each_gets_its_verdict(self):
        folder = ROOT / "tests/programs/as_saved"
        for case in map(json.loads, (folder / "verdicts.jsonl").read_text().splitlines()):
            with self.subTest(file=case["file"]):
                options = ("--no-save", "--count", 20, *case["flags"])
                (result,) = carom("judge", case["puzzle"], folder / case["file"], *options)
                self.assertEqual(result["verdict"], case["verdict"], result)
                needs_a_file = Path(case["file"]).stem in ("reads_file", "dev_stdin")
                self.assertEqual("input.txt" in "".join(result["notes"]), needs_a_file)


class WrongPrograms(unittest.TestCase):
    def test_each_is_caught_and_named(self):
        programs = json.loads((ROOT / "tests/programs/mistakes.json").read_text())
        firsts = {wrong["puzzle"]: wrong for wrong in reversed(programs)}
        takes_all = os.environ.get("CAROM_ALL_PROGRAMS") == "1"
        sample = programs if takes_all else list(firsts.values())[::4]
        for wrong in programs:
            source = (PUZZLES / wrong["puzzle"] / "solutions" / wrong["file"]).read_text()
            for old, new in wrong["edits"]:
                self.assertEqual(source.count(old), 1, old)
                source = source.replace(old, new)
            if wrong not in sample:
                continue
            with self.subTest(puzzle=wrong["puzzle"], slug=wrong["slug"]):
                # Some never end, and the limit is waited out several times.
                result = judge(wrong["puzzle"], wrong["file"], source, "--time-limit", 2)
                self.assertNotIn(result["verdict"], ["accepted", "compile_error"])
                expected = None if wrong["slug"] in ONLY_CAUGHT else wrong["slug"]
                self.assertIn(expected, [result["mistake"], *result["alike"]])


if __name__ == "__main__":
    unittest.main()
