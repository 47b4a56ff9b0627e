// Debian's browsers, as tools/setup installs them.

import { execFileSync } from "node:child_process";

const find = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

// It builds no window for each test, which saves two fifths of the CPU time.
export const HEADLESS_SHELL = { executablePath: find("chromium-headless-shell") };
// For the judge, which depends on how a real browser parts its processes.
export const CHROMIUM = { executablePath: find("chromium") };
export const FIREFOX = { executablePath: find("firefox-esr") };
