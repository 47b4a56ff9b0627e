"""A pipe is a conversation: each line has its result before the next is written."""

import json
import os
import subprocess
import unittest

CAROM = os.environ["CAROM"]
SOLVE = [CAROM, "solve", "--format", "json", "--lang", "en"]
LINK = "https://ips.karou.jp/simu/pn.html?2o01g01j04b0_C161u1__u04"


def board(tilts, **more):
    grid = ["R.O"] if tilts == 1 else ["R.#", "#.O"]
    return json.dumps({"puzzle": "tilt", "grid": grid, **more})


class Conversation(unittest.TestCase):
    def setUp(self):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        # Without an answer it is killed, and the read fails.
        self.carom = self.enterContext(
            subprocess.Popen(["timeout", "-s", "KILL", "60", *SOLVE], text=True, **pipes)
        )

    def tell(self, text):
        print(text, file=self.carom.stdin, flush=True)

    def ask(self, text):
        self.tell(text)
        return json.loads(self.carom.stdout.readline())

    def test_json_and_links_are_answered_one_by_one(self):
        self.assertEqual(self.ask(board(1))["answer"], 1)
        self.assertEqual(self.ask(LINK)["answer"], 4)
        self.assertEqual(self.ask(board(3, id="}{["))["answer"], 3)
        self.assertEqual(self.ask(json.dumps(json.loads(board(1)), indent=2))["answer"], 1)
        self.assertEqual(self.carom.communicate(), ("", ""))

    def test_a_bad_line_has_its_place_and_costs_only_itself(self):
        self.ask(board(1))
        self.tell("")
        self.assertIn("line 3, column", self.ask(board(1, grid=["R?O"]))["error"])
        self.assertIn("line 4, column", self.ask('{"puzzle":"til')["error"])
        self.assertEqual(self.ask('{"puzzle":"tilt"\n' + board(3))["status"], "invalid")
        self.assertEqual(json.loads(self.carom.stdout.readline())["answer"], 3)

    def test_a_late_remark_does_not_repeat_a_result(self):
        self.ask(board(1))
        self.tell("and now a harder one")
        self.assertIn("line 2 is no part of a case", self.carom.stderr.readline())
        self.assertEqual(self.ask(board(3))["answer"], 3)


class LongStream(unittest.TestCase):
    def test_memory_does_not_grow_and_lines_keep_their_numbers(self):
        def peak_kibibytes(lines):
            text = (board(3, expected=" " * 4000) + "\n") * lines + board(1, grid=["?"])
            script = 'exec 3<&0; "$@" <&3 & pid=$!; while peak=$(grep VmHWM /proc/$pid/status)\n'
            script += "do last=$peak; sleep 0.02; done; echo $last"
            done = subprocess.run(
                ["bash", "-c", script, "-", *SOLVE],
                input=text,
                text=True,
                capture_output=True,
                env=os.environ | {"ASAN_OPTIONS": "quarantine_size_mb=1"},
                check=True,
            )
            *results, peak = done.stdout.splitlines()
            self.assertEqual(len(results), lines + 1)
            self.assertIn(f"line {lines + 1}, column", results[-1])
            return int(peak.split()[1])

        self.assertLess(peak_kibibytes(25_000), peak_kibibytes(2_500) + 30_000)


if __name__ == "__main__":
    unittest.main()
