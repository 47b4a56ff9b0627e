"""carom judge on problems that are kept as folders. The problem is the largest of some numbers."""

import unittest

from judging import JudgeCase, solution

C = "#include <stdio.h>\n#include <stdlib.h>\n"
GENERATOR = (
    C
    + """int main(int count, char** words) {
  srand(atoi(words[1]));
  printf("8\\n");
  for (int i = 0; i < 8; ++i) printf("%d%c", rand() % 1000 - 900, i < 7 ? ' ' : '\\n');
}"""
)
VALIDATOR = (
    C
    + """#include "most.h"
int main(void) {
  int count, value;
  if (scanf("%d", &count) != 1 || count < 1 || count > MOST) return 3;
  while (scanf("%d", &value) == 1) --count;
  return count != 0;
}"""
)
LARGEST = (
    C
    + """int main(void) {
  int count, value, best = START;
  for (scanf("%d", &count); count--; best = value > best ? value : best) scanf("%d", &value);
  printf("%d\\n", best);
}"""
)
RIGHT = LARGEST.replace("START", "-1000")
WRONG = LARGEST.replace("START", "0")
QUICK = ("--count", 30, "--no-sanitize")


class TestcaseAcLayout(JudgeCase):
    def setUp(self):
        super().setUp()
        self.write(
            {
                "max/metadata.yaml": 'title: "a: b"\ntimeLimitMs: 3000\nmemoryLimitMb: 64\n',
                "max/correct_a.c": RIGHT,
                "max/generator_a.c": GENERATOR,
                "max/validator.c": VALIDATOR,
                "max/most.h": "#define MOST 8\n",
                "max/sample_1.in": "\ufeff2\r\n5 7",
                "max/sample_1.out": "7\r\n",
                "right.c": RIGHT,
                "wrong.c": WRONG,
            }
        )

    def test_a_right_program_is_accepted_under_the_folders_limits(self):
        report = " ".join(self.carom("judge", "max", "right.c", *QUICK).stdout.split())
        self.assertIn("max: accepted, after 30 tests", report)
        self.assertIn("3 s of CPU time and 64 MiB", report)

    def test_a_failure_is_shrunk_as_far_as_the_validator_allows(self):
        result = self.verdict("max", "wrong.c", *QUICK)
        self.assertEqual((result["verdict"], result["input"]), ("wrong_answer", "1\n-1\n"))

    def test_without_a_validator_the_input_is_one_that_was_generated(self):
        self.write(
            {
                "bare/correct.py": "input()\nprint(max(map(int, input().split())))\n",
                "bare/generator.py": "import sys\nprint(3)\nprint(-int(sys.argv[1]) - 1, -5, -9)\n",
            }
        )
        result = self.verdict("bare", "wrong.c", "--count", 4)
        self.assertRegex(result["input"], r"^3\n-\d{4,} -5 -9\n$")

    def test_programs_are_built_again_only_when_they_or_their_headers_change(self):
        def programs():
            self.carom("judge", "max", "right.c", *QUICK)
            return {path: path.stat().st_mtime_ns for path in self.folder.glob("cache/**/program")}

        first = programs()
        self.assertEqual(len(first), 3)
        self.assertEqual(programs(), first)
        self.write({"max/most.h": "#define MOST 7\n"})
        self.assertIn("is not legal", self.error("max", "right.c", *QUICK))

    def test_a_program_for_a_runtime_is_kept_too(self):
        self.write(
            {
                "seven/correct.java": "public class Main { public static void main(String[] a) "
                "{ System.out.println(7); } }",
                "seven/1.in": "1\n",
                "seven.py": "print(7)",
            }
        )
        self.assertEqual(self.verdict("seven", "seven.py")["verdict"], "accepted")
        (kept,) = self.folder.glob("cache/**/Main.class")
        self.assertEqual(self.verdict("seven", "seven.py")["verdict"], "accepted")
        kept.write_bytes(b"damaged")
        self.assertIn("correct.java exited", self.error("seven", "seven.py"))

    def test_testlib_is_found_in_the_checkout_or_by_include(self):
        self.write({"max/generator_a.c": '#include "testlib.h"\n' + GENERATOR, "lib/testlib.h": ""})
        self.assertIn("--include", self.error("max", "right.c", *QUICK))
        self.assertEqual(self.verdict("max", "right.c", "--include", "lib", *QUICK)["tests"], 30)
        self.write({"third_party/testlib/testlib.h": ""})
        self.assertEqual(self.verdict("max", "right.c", *QUICK)["tests"], 30)

    def test_a_checker_decides(self):
        checker = "import sys\nout, ans = (int(open(f).read()) for f in sys.argv[2:4])\n"
        self.write({"max/checker.py": checker + "sys.exit(out < ans)\n"})
        self.assertEqual(self.verdict("max", "wrong.c", *QUICK)["verdict"], "accepted")
        self.write({"low.c": RIGHT.replace(", best)", ", best - 1)")})
        self.assertEqual(
            self.verdict("max", "low.c", "--no-shrink", *QUICK)["verdict"], "wrong_answer"
        )

    def test_a_checker_sees_no_white_space_at_the_ends_of_lines(self):
        checker = "import sys\nout, ans = (open(f).read() for f in sys.argv[2:4])\n"
        spaced = RIGHT.replace("%d\\n", "%d \\r\\n\\n")
        self.write({"max/checker.py": checker + "sys.exit(out != ans)\n", "spaced.c": spaced})
        self.assertEqual(self.verdict("max", "spaced.c", "--count", 2)["verdict"], "accepted")

    def test_a_broken_folder_accuses_nobody(self):
        crash = C + "int main(void) { abort(); }"
        for name, text, cause in [
            ("correct_a.c", crash, "correct_a.c was killed"),
            ("correct_a.c", "int main(", "correct_a.c does not build"),
            ("generator_a.c", crash, "generator_a.c was killed"),
            ("generator_a.c", GENERATOR.replace('"8', '"7'), "is not legal"),
            ("sample_1.out", "5\n", "its own solution is judged wrong"),
            ("checker.c", crash, "checker.c was killed"),
            ("checker.py", "1 / 0\n", "ZeroDivisionError"),
            ("correct_b.c", WRONG, "correct_a.c and correct_b.c disagree"),
            ("metadata.yaml", "isSpecialJudge: true\n", "no checker"),
            ("metadata.yaml", "timeLimitMs: [\n", "metadata.yaml, line"),
        ]:
            with self.subTest(cause=cause):
                path = self.folder / "max" / name
                before = path.read_bytes() if path.exists() else None
                path.write_text(text)
                try:
                    self.assertIn(cause, self.error("max", "wrong.c", *QUICK))
                finally:
                    path.unlink() if before is None else path.write_bytes(before)

    def test_an_own_input_runs_first_if_it_is_legal(self):
        self.write({"mine.txt": "3  \r\n-4 -2 -7\r\n\r\n", "bad.txt": "2\n1\n"})
        result = self.verdict("max", "--input", "mine.txt", "wrong.c", "--no-shrink", *QUICK)
        self.assertEqual((result["tests"], result["input"]), (1, "3\n-4 -2 -7\n"))
        self.write({"mine.txt": "3\r-4 -2 -7\r"})
        self.assertEqual(self.verdict("max", "--input", "mine.txt", "wrong.c", *QUICK)["tests"], 1)
        self.assertIn(
            "bad.txt cannot be a test", self.error("max", "right.c", "--input", "bad.txt")
        )


class KattisPackage(JudgeCase):
    def test_its_own_answers_and_flags_are_enough(self):
        self.write(
            {
                "half/problem.yaml": "validator_flags: float_tolerance 1e-3\n",
                "half/data/secret/odd/1.in": "3\n",
                "half/data/secret/odd/1.ans": "1.5\n",
                "right.py": "print(f'{int(input()) / 2:.4f}')\n",
                "wrong.py": "print(int(input()) // 2)\n",
            }
        )
        results = self.verdicts("half", "right.py", "wrong.py")
        self.assertEqual([result["verdict"] for result in results], ["accepted", "wrong_answer"])
        self.write({"half/problem.yaml": "validation: custom interactive\n"})
        self.assertIn("interactive", self.error("half", "right.py"))

    def test_caroms_own_package_judges_with_its_output_validator(self):
        self.carom("pack", 15644, "--kattis", "--count", 10, "-o", "tilt-pack")
        self.write(
            {"main.py": solution("tilt", "main.py").replace("13460", "15644"), "no.py": "print(-1)"}
        )
        results = self.verdicts("tilt-pack", "main.py", "no.py", "--no-shrink")
        self.assertEqual([result["verdict"] for result in results], ["accepted", "wrong_answer"])


if __name__ == "__main__":
    unittest.main()
