"""carom judge on a class, on a learner's own inputs, on each save, and in each language."""

import csv
import io
import json
import re
import signal
import subprocess
import unittest

from judging import CAROM, JudgeCase, solution

RIGHT = solution("trucks", "main.py")
NEVER_WAITS = "n, w, _ = map(int, input().split())\nprint(n + w)\n"
QUICK = ("--count", 6, "--time-limit", 0.5, "--no-shrink")


class Class(JudgeCase):
    def test_each_file_has_its_row_and_nothing_is_left(self):
        expected = {
            "=cmd()<b>.py": ("accepted", RIGHT),
            "crash.py": ("runtime_error", "1 / 0\n"),
            "essay.txt": ("no_verdict", "It was hard.\n"),
            "kim/main.py": ("wrong_answer", "pass\n"),
            "loop.py": ("time_limit", "while True: pass\n"),
            "syntax.c": ("compile_error", "int main(\n"),
            '김 "철수",\x1b.PY': ("accepted", RIGHT),
        }
        self.write({f"class/{name}": source for name, (_, source) in expected.items()})
        self.write({"class/kim/input.txt": "", "class/.DS_Store": ""})
        results = self.verdicts("trucks", "class", "--report", "class.html", *QUICK)
        self.assertEqual(
            [(result["file"], result["verdict"]) for result in results],
            [(f"class/{name}", verdict) for name, (verdict, _) in expected.items()],
        )
        self.assertEqual(list(self.folder.glob("tmp/*")) + list(self.folder.glob("state/*")), [])

        page = (self.folder / "class.html").read_text()
        self.assertIn("no_output (1)", page)
        self.assertNotIn("<b>", page)
        self.assertEqual(len(re.findall(r'href="#(row-\d)"', page)), 4)
        self.assertEqual(
            sorted(re.findall(r'href="#(row-\d)"', page)), re.findall(r'id="(row-\d)"', page)
        )

    def test_names_stay_text_in_a_spreadsheet_and_a_terminal(self):
        names = ["=1+1.py", "@a.py", '김 "철수",\x1b.py']
        self.write(dict.fromkeys(names, RIGHT))
        process = self.carom("judge", "trucks", *names, "--format", "csv", *QUICK)
        self.assertEqual(process.returncode, 0)
        rows = list(csv.DictReader(io.StringIO(process.stdout.removeprefix("\ufeff"))))
        self.assertEqual(
            [row["file"] for row in rows], ["'=1+1.py", "'@a.py", '김 "철수",\\x1b.py']
        )
        process = self.carom("judge", "trucks", *names, "missing.py", *QUICK)
        self.assertEqual(process.returncode, 2)
        self.assertIn("3 of 4 accepted", process.stdout)
        self.assertNotIn("\x1b", process.stdout)


class Learner(JudgeCase):
    def test_pasted_cases_run_first(self):
        post = "Try these:\n1 5 10\n7\nanswer: 6\n\n3 9 10\n9 8 7\n"
        self.write({"main.py": NEVER_WAITS, "post.txt": post, "heavy.txt": "1 101 10\n7\n"})
        result = self.verdict("trucks", "main.py", "--input", "post.txt", *QUICK)
        self.assertEqual((result["tests"], result["input"]), (2, "3 9 10\n9 8 7\n"))
        self.assertIn("101", self.error("trucks", "main.py", "--input", "heavy.txt"))

    def test_each_save_is_judged_until_ctrl_c(self):
        self.write({"main.py": "print(0)\n"})
        command = [
            CAROM,
            "judge",
            "trucks",
            "main.py",
            "--watch",
            "--format",
            "json",
            *map(str, QUICK),
        ]
        with subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as process:
            verdicts = [json.loads(process.stdout.readline())["verdict"]]
            self.write({"main.py.new": RIGHT})
            (self.folder / "main.py.new").replace(self.folder / "main.py")
            verdicts.append(json.loads(process.stdout.readline())["verdict"])
            process.send_signal(signal.SIGINT)
        self.assertEqual((verdicts, process.returncode), (["wrong_answer", "accepted"], 130))

    def test_undefined_behaviour_is_a_note_beside_the_verdict(self):
        stray = """#include <stdio.h>
int main(void) {
  int n, w, l, weights[1000], leaves[1000], now = 0, load = 0, first = 0;
  scanf("%d %d %d", &n, &w, &l);
  for (int i = 0; i < n; ++i) {
    scanf("%d", &weights[i]);
    volatile int before = weights[i - 1];
    for (++now; first < i && (leaves[first] <= now || load + weights[i] > l); ++first) {
      now = leaves[first] > now ? leaves[first] : now;
      load -= weights[first];
    }
    load += weights[i];
    leaves[i] = now + w;
  }
  printf("%d\\n", now + w);
}"""
        self.write({"stray.c": stray, "clean.c": stray.replace("[i - 1]", "[i]")})
        result, clean = self.verdicts("trucks", "stray.c", "clean.c", "--count", 20)
        self.assertEqual(
            (result["verdict"], clean["verdict"], clean["notes"]), ("accepted", "accepted", [])
        )
        self.assertIn("Line 7 has undefined behaviour: index -1", result["notes"][0])
        self.assertEqual(result["undefined_behaviour"]["input"], "1 1 10\n1\n")

    def test_undefined_behaviour_is_sought_behind_a_failure_that_has_no_name(self):
        stray = """#include <stdio.h>
int main(void) {
  int n, first[2] = {0};
  scanf("%d", &n);
  volatile int beyond = first[n + 1];
  printf("%d\\n", 7 * n * n + 1000);
}"""
        self.write({"stray.c": stray})
        judged = self.carom("judge", "trucks", "stray.c", "--no-save", "--count", 20)
        self.assertEqual(judged.returncode, 1)
        self.assertRegex(judged.stdout, r"A likely cause\n+Line 5 has undefined behaviour: index")


class FirstWrongBoard(JudgeCase):
    def report(self, puzzle, *edits):
        self.write({"main.py": "import sys\n" + solution(puzzle, "main.py", *edits)})
        return self.carom(
            "judge", puzzle, "main.py", "--no-save", "--count", 60, "--report", "r.html"
        ).stdout

    def test_a_board_with_a_margin_as_a_list_of_lists(self):
        report = self.report(
            "snake",
            (
                "board[tail_row][tail_col] = EMPTY",
                "board[tail_row][tail_col] = SNAKE * (second == 2)",
            ),
            (
                "        if second in",
                "        print('t =', second, board, file=sys.stderr)\n        if second in",
            ),
        )
        self.assertIn("The first wrong board, at step 2\n", report)
        self.assertRegex(report, r"the rules +the program\n.*<>")
        self.assertIn('data-step="2"', (self.folder / "r.html").read_text())

    def test_steps_that_change_no_cell_are_passed_over(self):
        shown = "        print(*room, '---', sep='\\n', file=sys.stderr)\n"
        report = self.report(
            "vacuum",
            ("(heading + 3) % 4", "(heading + 1) % 4"),
            ("        for _ in range(4):\n", shown + "        for _ in range(4):\n"),
        )
        self.assertRegex(report, r"The first wrong board.*\nBy the rules, [^.]*cleans")

    def test_a_first_board_is_not_taken_for_the_start(self):
        shown = "        print(*map(''.join, cave), '', sep='\\n', file=sys.stderr)\n"
        report = self.report(
            "minerals",
            ("        drop += 1\n", "        drop += 1\n        break\n"),
            ("        from_left = not", shown + "        from_left = not"),
        )
        self.assertRegex(report, r"The first wrong board.*\nBy the rules, [^.]*fall")

    def test_numbers_that_are_wrong_at_once_on_every_test(self):
        rows = "(dust[row * cols : (row + 1) * cols] for row in range(rows))"
        report = self.report(
            "dust",
            ("amount // 5 for", "(amount + 4) // 5 for"),
            (
                "    print(sum(",
                f"        print(*{rows}, sep='\\n', file=sys.stderr)\n    print(sum(",
            ),
        )
        self.assertRegex(report, r"The first wrong board, at step [12]\n")

    def test_rows_of_letters_and_boards_that_are_all_right(self):
        shown = "        print(*map(''.join, field), '', sep='\\n', file=sys.stderr)\n"
        report = self.report("puyo", ("        rounds += 1\n", shown + "        rounds += 2\n"))
        self.assertIn("Each is as the rules have it", report)

    def test_other_boards_are_not_passed_off_as_wrong_ones(self):
        noise = "        print(rounds, 1, 2, 3, 4, 5, file=sys.stderr)\n" * 5
        report = self.report("puyo", ("        rounds += 1\n", noise + "        rounds += 2\n"))
        self.assertIn("cannot be lined up", report)


class Languages(JudgeCase):
    def test_each_is_built_and_run(self):
        sources = {
            "a_test.go": 'package main\nimport "fmt"\n'
            "func main() { var n int; fmt.Scan(&n); fmt.Println(-n) }",
            "a.kt": "fun main(words: Array<String>) { println(-readLine()!!.toInt()) }",
            "a.cs": "using System; class A { static void Main() "
            "{ Console.WriteLine(-int.Parse(Console.ReadLine())); } }",
            "a.py": "import __pypy__\nprint(-int(input()))",
        }
        self.write(sources | {"minus/data/secret/1.in": "7\n", "minus/data/secret/1.ans": "-7\n"})
        results = self.verdicts("minus", *sources, "--pypy")
        self.assertEqual([result["verdict"] for result in results], ["accepted"] * 4, results)

    def test_a_missing_compiler_is_named_with_how_to_get_it(self):
        self.write({"a.go": "", "a.swift": ""})
        self.environment["PATH"] = str(self.folder)
        self.assertIn("apt-get install golang-go", self.error("trucks", "a.go"))
        self.assertIn("swift.org", self.error("trucks", "a.swift"))


if __name__ == "__main__":
    unittest.main()
