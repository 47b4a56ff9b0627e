// The built engine under Node, for the build and the tests.

import { readFileSync } from "node:fs";
import createEngine from "./site/generated/engine.js";

export async function loadEngine() {
  const wasmBinary = readFileSync(new URL("site/generated/engine.wasm", import.meta.url));
  const engine = await createEngine({ wasmBinary });
  return (ask, request = {}) =>
    JSON.parse(engine.respond(JSON.stringify({ ask, ...request }), () => {}));
}
