"""The installed module. tests/wheel runs this in a clean virtual environment."""

import ast
import doctest
import importlib.metadata
import json
import multiprocessing
import os
import pickle
import re
import signal
import threading
import unittest
from pathlib import Path
from xml.etree import ElementTree

import carom

ROOT = Path(__file__).resolve().parents[2]
HARD = ROOT / "bench/cases/hard.jsonl"
BOARD = {"puzzle": "tilt", "grid": ["R.#", "#.O"]}
TRUCKS = ROOT / "src/puzzles/trucks/solutions/main.py"
ENDLESS = {"board": "wiegleb", "want": "shortest", "time_limit": 100}


class Package(unittest.TestCase):
    def test_the_examples_in_the_docs(self):
        page = (ROOT / "docs/python.md").read_text()
        examples = "\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL))
        test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
        failed, tried = doctest.DocTestRunner().run(test)
        self.assertEqual((failed, tried), (0, examples.count(">>> ")))

    def test_it_ships_its_types_and_they_name_what_there_is(self):
        folder = Path(carom.__file__).parent
        self.assertTrue((folder / "py.typed").exists())
        stub = ast.parse((folder / "_core.pyi").read_text()).body

        def names(nodes):
            return {node.name for node in nodes if hasattr(node, "name")}

        def public(thing):
            return {name for name in vars(thing) if not name.startswith("_")}

        self.assertEqual(names(stub), public(carom._core))
        for node in stub:
            if isinstance(node, ast.ClassDef):
                self.assertEqual(names(node.body), public(getattr(carom._core, node.name)))

    def test_it_has_the_version_of_the_engine(self):
        version = importlib.metadata.version("carom")
        self.assertIn(f"carom VERSION {version} ", (ROOT / "CMakeLists.txt").read_text())


class Solving(unittest.TestCase):
    def test_a_batch_has_the_known_answers_in_order(self):
        known = [json.loads(line) for line in HARD.read_text().splitlines()]
        results = carom.solve(carom.read(HARD))
        self.assertEqual(
            [(result.id, result.answer, len(result.moves)) for result in results],
            [(each["id"], each["expected"], each["expected"]) for each in known],
        )
        self.assertTrue(carom.verify(known[22], moves=results[22].moves))
        self.assertFalse(carom.verify(known[22], answer=24))

    def test_ctrl_c_stops_a_search_that_has_let_go_of_the_gil(self):
        # A shell starts its background jobs with the signal ignored.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        hard = carom.read(HARD)
        for search in (
            lambda: carom.solve(**ENDLESS),
            lambda: carom.solve(hard * 300),
            lambda: carom.census(board="wiegleb", time_limit=100),
            lambda: carom.generate("ricochet", moves=90),
        ):
            # A thread of Python's, which could not run while the search held the GIL.
            threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
            self.assertRaises(KeyboardInterrupt, search)
        self.assertEqual(carom.solve(BOARD).answer, 3)

    def test_limits(self):
        self.assertEqual(carom.solve(**ENDLESS | {"time_limit": 0.1}).status, "gave_up")
        self.assertRaises(carom.GaveUpError, carom.census, board="french", memory=1 << 20)
        with self.assertRaises(carom.GaveUpError) as caught:
            carom.generate("tilt", moves=range(2, 40), size=5, time_limit=0.3)
        self.assertEqual(carom.solve(caught.exception.made[0]).answer, 2)
        self.assertEqual(carom.solve(caught.exception.nearest).status, "solved")

    def test_a_rule_is_turned_on_and_off(self):
        boxed = {"quadrants": ("1A", "2A", "3A", "4A"), "robots": "red:r0c1", "goal": "red:r0c0"}
        self.assertEqual(carom.solve(**boxed, must_turn=False).answer, 1)
        self.assertGreater(carom.solve(**boxed).answer, 1)

    def test_what_is_wrong_is_named(self):
        for words, call in {
            "line 1, column": lambda: carom.solve({"puzzle": "tilt", "grid": ["R?O"]}),
            "--finish does not apply": lambda: carom.solve(BOARD, finish=(0, 0)),
            "2 puzzles": lambda: carom.solve(json.dumps([BOARD, BOARD])),
            "tlit": lambda: carom.solve("", "tlit"),
            "up, right": lambda: carom.read(BOARD)[0].start().apply("north"),
            "does not apply": lambda: carom.solve(BOARD, want="shortest"),
        }.items():
            self.assertRaisesRegex(carom.InputError, words, call)
        self.assertWarnsRegex(carom.InputWarning, "colour", carom.solve, BOARD | {"colour": 1})

    def test_a_bad_argument_or_item_is_named(self):
        self.assertRaisesRegex(TypeError, "memory", carom.solve, BOARD, memory="1G")
        self.assertRaisesRegex(ValueError, "seed", carom.generate, "snake", seed=-1)
        with self.assertRaises(carom.InputError) as caught:
            carom.solve([BOARD, "x"])
        self.assertIn("item 1", caught.exception.__notes__[0])

    def test_puzzles_results_and_errors_cross_between_processes(self):
        puzzles = carom.read(HARD)[:3]
        expected = [result.answer for result in carom.solve(puzzles)]
        with multiprocessing.get_context("spawn").Pool(2) as pool:
            self.assertEqual([result.answer for result in pool.map(carom.solve, puzzles)], expected)
        self.assertEqual(pickle.loads(pickle.dumps(puzzles)), puzzles)
        self.assertNotEqual(puzzles[0], puzzles[1])
        self.assertEqual(pickle.loads(pickle.dumps(carom.InputError("bad", 2, 3))).column, 3)

    def test_each_draws_itself(self):
        (puzzle,) = carom.read(BOARD | {"id": "<b>&"})
        things = (puzzle, puzzle.start().apply("right"), carom.solve(puzzle))
        pictures = {thing._repr_svg_() for thing in things}
        self.assertEqual([ElementTree.fromstring(each).tag[-3:] for each in pictures], ["svg"] * 3)


class Judging(unittest.TestCase):
    def test_a_function(self):
        def right(text):
            return carom.solve(text, "trucks").answer

        def endless(_text):
            while True:
                pass

        self.assertTrue(carom.judge("trucks", right, count=50))
        wrong = carom.judge(13335, lambda text: right(text) + 100, count=50)
        self.assertEqual(wrong.mistake, "constant_offset")
        self.assertIn("ZeroDivisionError", str(carom.judge("trucks", lambda _: 1 / 0)))
        self.assertEqual(carom.judge("trucks", lambda _: "\udc80").verdict, "wrong_answer")
        self.assertEqual(carom._judge._run(endless, "", 0.05)[3], True)

    def test_a_source_file(self):
        self.assertEqual(carom.judge("trucks", TRUCKS, count=5).verdict, "accepted")
        self.assertRaisesRegex(carom.InputError, "missing.py", carom.judge, "trucks", "missing.py")


if __name__ == "__main__":
    unittest.main()
