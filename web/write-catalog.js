// The front page's pictures and the theme come from the engine, ahead of time, so that the page
// need not wait for it.

import { readFileSync, writeFileSync } from "node:fs";
import { loadEngine } from "./node_engine.js";

const { puzzles, style, error } = (await loadEngine())("catalog");
if (error) throw new Error(error.message);
writeFileSync(new URL("site/generated/catalog.json", import.meta.url), JSON.stringify(puzzles));
writeFileSync(new URL("site/generated/theme.css", import.meta.url), style);

// The page's own words, and those of the engine that the catalog holds.
const table = (name) =>
  JSON.parse(readFileSync(new URL(`../lang/${name}`, import.meta.url), "utf8"));
const [korean, ofEngine] = [table("ko.web.json"), table("ko.json")];
for (const { title, problems } of puzzles) {
  for (const words of [title, ...problems.map(({ asks }) => asks)]) korean[words] = ofEngine[words];
}
writeFileSync(new URL("site/generated/ko.json", import.meta.url), JSON.stringify(korean));
