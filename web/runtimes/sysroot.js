// What clang needs beside itself to build a learner's program: Emscripten's 64-bit libraries, their
// headers, and those headers precompiled.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { runClang, runLLVM } from "@yowasp/clang";
import * as clang from "../site/src/programs/clang_commands.js";

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const TOOLS = here("../../build/emscripten/compiler");
export const EMSCRIPTEN = `${TOOLS}/lib/emscripten-4.0.9`;

const outputOf = (program, ...words) => execFileSync(program, words, { maxBuffer: 1 << 26 });

// Graphics, networks, x86's intrinsics and the like.
const UNWANTED =
  /^([A-Z]|fakesdl|mimalloc|net|sanitizer|scsi|webg|emscripten\/html5|compat\/.*(intrin|neon))/;

function filesUnder(folder, prefix, unwanted = /^$/) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !unwanted.test(path))
    .sort();
  return Object.fromEntries(paths.map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

// <stddef.h> and its like belong to the compiler.
function compilersHeaders() {
  const archive = here("../node_modules/@yowasp/clang/gen/llvm-resources.tar");
  const tar = (...words) => outputOf("tar", "--file", archive, ...words);
  const names = `${tar("--list")}`.match(
    /^include\/(_*std\w+|float|__float\w+|limits|inttypes|iso646|tgmath|unwind)\.h$/gm,
  );
  return Object.fromEntries(
    names.map((name) => [`clang/${name}`, tar("--extract", "--to-stdout", name)]),
  );
}

// GCC's `sort` takes an operator< that is not const, and many programs have one.
function withLenientComparison(header) {
  const strict = "bool operator()(const _Tp& __lhs, const _Up& __rhs) const";
  if (!header.includes(strict)) throw new Error("libc++'s __less has changed");
  return Buffer.from(
    `${header}`.replace(strict, "bool operator()(_Tp&& __lhs, _Up&& __rhs) const"),
  );
}

function libraries() {
  const folder = `${EMSCRIPTEN}/cache/sysroot/lib/wasm64-emscripten`;
  const archives = clang.LIBRARIES.map((name) => `${folder}/lib${name}.a`);
  const stripped = archives.map((path) => {
    outputOf(`${TOOLS}/bin/llvm-strip`, "--strip-debug", path, "-o", `${path}.stripped`);
    return [`lib/${basename(path)}`, readFileSync(`${path}.stripped`)];
  });
  // What they call and may not define. The sandbox provides it, or says that it cannot.
  const symbols = outputOf(
    `${TOOLS}/bin/llvm-nm`,
    "--undefined-only",
    "-j",
    "--quiet",
    ...archives,
  );
  const imports = new Set(`${symbols}\n__assert_fail`.match(/^(?!.*main)\w+$/gm));
  return {
    ...Object.fromEntries(stripped),
    "lib/imports.txt": Buffer.from([...imports].join("\n")),
  };
}

/** The files by their paths, and the calibration program as built with them. */
export async function buildSysroot() {
  const sysroot = {
    ...filesUnder(`${EMSCRIPTEN}/cache/sysroot/include`, "include/", UNWANTED),
    ...filesUnder(here("include"), "include/"),
    ...compilersHeaders(),
    ...libraries(),
  };
  const comparison = "include/c++/v1/__algorithm/comp.h";
  sysroot[comparison] = withLenientComparison(sysroot[comparison]);
  await runLLVM(null, {}, { fetchProgress: () => {} });
  const run = (tool, words, files = {}, options = {}) =>
    tool(words, { ...files, sysroot: clang.treeOf(sysroot) }, { decodeASCII: false, ...options });
  const compile = (name) =>
    run(runClang, [...clang.COMPILE_C, "-c", "main.c"], { "main.c": readFileSync(here(name)) });

  sysroot["lib/start.o"] = (await compile("start.c"))["main.o"];
  // To standard output, since YoWASP copies a whole file for each block that is written to it.
  const blocks = [];
  const precompile = [
    ...clang.COMPILE_CPP,
    ...["-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp", "-xc++-header"],
    ...["/sysroot/include/precompiled.h", "-o", "-"],
  ];
  await run(runClang, precompile, {}, { stdout: (block) => block && blocks.push(block.slice()) });
  sysroot["library.pch"] = Buffer.concat(blocks);
  const calibration = await run(runLLVM, clang.LINK, await compile("calibration.c"));
  return { sysroot, calibration: calibration["main.wasm"] };
}
