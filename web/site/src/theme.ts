import { translate } from "../../player/words.js";
import { storeChoice, storedChoice } from "./preference";
import { field, menu } from "./widgets";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();
const KEY = "carom-theme";
const THEMES = ["auto", "light", "dark"];

root.dataset.theme = storedChoice(KEY, THEMES) ?? "auto";
prefersDark.addEventListener("change", () => changes.dispatchEvent(new Event("change")));

export const isDark = (): boolean =>
  root.dataset.theme === "auto" ? prefersDark.matches : root.dataset.theme === "dark";

/** Calls `apply` now, and at each change. */
export function followTheme(apply: (dark: boolean) => void, signal: AbortSignal): void {
  apply(isDark());
  changes.addEventListener("change", () => apply(isDark()), { signal });
}

export function themeChooser(): HTMLElement {
  const choose = (theme: string): void => {
    root.dataset.theme = theme;
    changes.dispatchEvent(new Event("change"));
    storeChoice(KEY, theme);
  };
  return field(translate("Theme"), menu(THEMES, root.dataset.theme ?? "auto", choose));
}
