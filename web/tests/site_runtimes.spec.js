// What a browser does differently must never be held against a program, and no program may hurt
// the page.

import { expect } from "@playwright/test";
import { testInOneTab as test } from "./learner.js";

test.skip(({ hasTouch }) => hasTouch, "the screen plays no part");

// Snake, whose memory limit is low. The answer is 2.
const INPUT = "2\n0\n1\n9 D\n";
const cpp = (body, before = "") =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${before}\nint main() {\n${body}\n}\n`;

/** Each case is a source, its verdict, and perhaps something that the page says of it. */
async function expectVerdicts(learner, file, cases) {
  await learner.open("snake");
  for (const [source, verdict, words = ""] of cases) {
    const run = await learner.run(file, source, INPUT);
    expect.soft(run.verdict, `${source}\n${run.said}`).toBe(verdict);
    expect.soft(run.said, source).toMatch(words);
  }
}

test("C++ is as on a 64-bit judge", ({ learner }) =>
  expectVerdicts(learner, "main.cpp", [
    [
      cpp(
        `long big = 1L << 40; vector<int> none; long long last = none.size() - 1;
         char text[30]; sprintf(text, "%ld", LONG_MAX);
         int right = big * 2 > big && last == -1 && strlen(text) == 19 && __gcd(12, 18) == 6;
         try { stoi("x"); } catch (const invalid_argument&) { ++right; }
         int n; cin >> n; int seen[n][n + 1] = {0,}; pair<int, int> narrow[] = {{none.size(), 1.0}};
         vector<Truck> trucks(3); sort(trucks.begin(), trucks.end()); forgets();
         cout << right + seen[0][1] << endl;`,
        "struct Truck { int w; bool operator<(const Truck& o) { return w < o.w; } }; int forgets() {}",
      ),
      "accepted",
      "does not return a value",
    ],
    [
      `#include <iostream>\nusing namespace std;\nint map[3], visit[3], y1;
       int main(int count, char**) { freopen("output.txt", "w", stdout); cout << map[0] + visit[0] + y1 + 2 * count; }`,
      "accepted",
      "the standard library has a 'map' too",
    ],
    [
      cpp(`vector<int> one(1); long long big = 0; char text[99];
           sprintf(text, "뱀%d %d %lld %d", one.size(), 7, -1, big); cout << (text == string("뱀1 7 -1 0")) * 2;`),
      "accepted",
      "format specifies type 'int'",
    ],
    [
      cpp(
        "function<double(int, long)> down = [&](int n, long k) { if (!n) throw 2; return 1.5 + down(n - 1, k); };\n try { down(300000, 1); } catch (int two) { cout << two; }",
      ),
      "accepted",
    ],
    [
      '#include <cstdio>\nint div(int a, int b) { return a / b; }\nint main() { printf("%d", div(4, 2)); }',
      "accepted",
    ],
    [
      "#include <iostream>\nint main() { int a[1]; memset(a, 0, 4); std::cout << 2; }",
      "accepted",
      "<cstring>",
    ],
  ]));

test("C++ that cannot run here is told from C++ that is wrong", ({ learner }) =>
  expectVerdicts(learner, "main.cpp", [
    [
      cpp(
        "cout << down(3000000);",
        "int down(int n) { volatile int k = n; return n ? down(n - 1) + k - n : 2; }",
      ),
      "no_verdict",
      "ran out of stack",
    ],
    [cpp("", "#include <ext/pb_ds/assoc_container.hpp>"), "no_verdict", /pb_ds.*is not here/],
    [cpp("int x = 1\nreturn x;"), "compile_error", "Go to line 5"],
    [cpp("vector<int>().at(3);"), "runtime_error", "uncaught exception"],
    [cpp("int a, b; cin >> a >> b; cout << a / b;"), "runtime_error", "division by zero"],
  ]));

test("C takes what GCC takes", ({ learner }) =>
  expectVerdicts(learner, "main.c", [
    [
      'main() { int n; scanf("%d", &n); printf("%d", same(n)); }\nint same(int n) { return n; }',
      "accepted",
    ],
    ['void main() { puts("2"); }', "no_verdict"],
    ["#include <assert.h>\nint main() {\n assert(1 > 2); }", "runtime_error", "Go to line 3"],
  ]));

test("Python is as on a judge, and each run starts afresh", ({ learner }) =>
  expectVerdicts(learner, "main.py", [
    [
      "import builtins, sys\nbuiltins.int = None\nopen('left', 'w')\nprint(2)\nsys.stdout.close()",
      "accepted",
    ],
    [
      "import os, sys\nprint(int(input()) * (sys.maxsize > 10**18) + os.path.exists('left'))",
      "accepted",
    ],
    [
      "import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: f(n - 1) if n else 2\nprint(f(200000))",
      "accepted",
    ],
    [
      "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(2)).start()",
      "accepted",
    ],
    [
      "import os, sys\nsys.stdout = open('output.txt', 'w')\nprint(len(os.read(0, os.fstat(0).st_size)) - 8)\nexit()",
      "accepted",
    ],
    ["def f(): f()\nf()", "runtime_error", "RecursionError"],
    ["x = []\nprint(x[1])", "runtime_error", /IndexError.*Go to line 2/s],
    ["import numpy", "no_verdict", "numpy, which is not here"],
    [
      "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\ndef f(n): return f(n - 1) if n else 2\nprint(f(100000))",
      "no_verdict",
      "ran out of stack",
    ],
    ["print(2)", "accepted"],
  ]));

test("JavaScript reads its input in Node's ways", ({ learner }) =>
  expectVerdicts(learner, "main.js", [
    [
      'const text = require("fs").readFileSync(0, "utf8"); location = [1]; console.log("%d", location[0] * text[0]);',
      "accepted",
    ],
    [
      `const lines = []; require("readline").createInterface({ input: process.stdin, output: process.stdout })
       .on("line", (line) => lines.push(line)).on("close", () => { console.log(lines.length - 2); process.exit(); });`,
      "accepted",
    ],
    [
      `import { createInterface } from "node:readline";\nlet count = -2;
       for await (const line of createInterface({ input: process.stdin })) count++;\nconsole.log(count);`,
      "accepted",
    ],
    [
      'let all = ""; process.stdin.on("data", (d) => (all += d)).on("end", () => process.stdout.write(`${all.length - 8}`));',
      "accepted",
    ],
    ["console.log(2n)", "wrong_answer", "2n"],
    ["\n(async () => null.x)();", "runtime_error", "Go to line 2"],
    ["let a = 1;\nlet a = 2;", "compile_error", "Go to line 2"],
    ['require("fs").openSync("input.txt")', "no_verdict", "fs.openSync"],
    [
      "const f = (n) => (n ? f(n - 1) + 0 : 2); console.log(f(300000))",
      "no_verdict",
      "ran out of stack",
    ],
  ]));

for (const [file, flood, bomb, right] of [
  [
    "main.cpp",
    cpp('for (;;) puts("flood");'),
    cpp("vector<vector<int>> all; for (;;) all.emplace_back(1 << 22); "),
    cpp("cout << 2;"),
  ],
  [
    "main.py",
    "while True: print('flood' * 9)",
    "all = []\nwhile True: all.append([0] * 10**7)",
    "print(2)",
  ],
  [
    "main.js",
    "for (;;) try { console.log('flood'.repeat(9)) } catch {}",
    "const all = []; for (;;) all.push(new Array(1e7).fill(0.5));",
    "console.log(2)",
  ],
]) {
  test(`${file}: a flood and a memory bomb end with their verdicts`, ({ learner }) =>
    expectVerdicts(learner, file, [
      [flood, "output_limit"],
      [bomb, "memory_limit"],
      [right, "accepted"],
    ]));
}

test("JavaScript's memory is what it holds, with shared objects counted once", ({ learner }) =>
  expectVerdicts(learner, "main.js", [
    [
      "function flood() { const queue = [[0, 0]]; for (const [r, c] of queue) queue.push([r + 1, c], [r, c + 1]); } flood()",
      "memory_limit",
    ],
    ["Array.from({ length: 1e4 }, () => Array(1e6).fill(0.5))", "no_verdict", "less memory"],
    [
      "const seen = new Map(); let i = 0; while (true) seen.set(i++, new Int32Array(1e5))",
      "memory_limit",
    ],
    [
      `const boards = Array.from({ length: 500 }, () => Array(1e4).fill(0)), queue = [];
       outer: for (let i = 0; i < 1e6; i++) { queue.push({ board: boards[i % 499] }); continue outer; }
       for (let i = 0; i < 300; i++) do var lost = Array(3e5).fill(i); while (false)
       console.log(2)`,
      "accepted",
    ],
  ]));

test("a loop ends at the time limit", ({ learner }) =>
  expectVerdicts(learner, "main.c", [
    ["int main() { for (;;); }", "time_limit"],
    ['int main() { puts("2"); }', "accepted"],
  ]));

for (const [file, loop, right] of [
  ["main.py", "while True: pass", "print(2)"],
  ["main.js", "for (;;);", "console.log(2)"],
]) {
  test(`${file}: a loop shows its input, Cancel stops it, and the next run works`, async ({
    learner,
  }) => {
    await learner.open("snake");
    await learner.load(file, loop);
    await learner.button("Judge").click();
    await expect(learner.page.getByText("has been on this input for 3 s")).toBeVisible();
    await learner.button("Cancel").click();
    await expect(learner.page.getByText("Cancelled.")).toBeVisible();
    expect(await learner.run(file, right, INPUT)).toMatchObject({ verdict: "accepted" });
  });
}

test("a program reaches neither the host nor what the site stores", async ({
  learner,
  sharedHost,
}) => {
  const asked = [];
  const usualReply = sharedHost.reply;
  sharedHost.reply = (name, usual) => (asked.push(name), usual);
  const address = JSON.stringify(`${sharedHost.url}from-a-program`);
  const attempts = [
    `fetch(${address}, { mode: "no-cors" })`,
    `importScripts(${address})`,
    `{ const request = new XMLHttpRequest(); request.open("GET", ${address}, false); request.send(); }`,
    "globalThis.caches.keys()",
    'indexedDB.open("any")',
    "globalThis.navigator.storage.getDirectory()",
  ];
  const source = `Promise.allSettled([${attempts.map((each) => `async () => ${each}`)}].map((attempt) => attempt()))
    .then((all) => { console.log(globalThis.origin, all.map(({ status }) => status).join()); process.exit(); });
    setTimeout(() => {}, 3000);`;
  await learner.open("snake");
  const { out } = await learner.run("main.js", source, INPUT);
  sharedHost.reply = usualReply;
  expect(out.trim()).toBe(`null ${attempts.map(() => "rejected")}`);
  expect(asked).not.toContain("from-a-program");
});

test("what a program prints stays text", async ({ learner }) => {
  const markup = "<img src=x onerror=alert(1)>";
  await learner.open("snake");
  const { out } = await learner.run(
    "main.js",
    `console.log("${markup}"); throw "${markup}"`,
    INPUT,
  );
  expect(out.trim()).toBe(markup);
  await expect(learner.runs.locator("img")).toHaveCount(0);
});
