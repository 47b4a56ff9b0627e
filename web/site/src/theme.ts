import { field, menu } from "./widgets";

const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const changes = new EventTarget();
const KEY = "carom-theme";
const THEMES = ["auto", "light", "dark"];

prefersDark.addEventListener("change", () => changes.dispatchEvent(new Event("change")));

export const isDark = (): boolean =>
  root.dataset.theme === "auto" ? prefersDark.matches : root.dataset.theme === "dark";

/** Calls `apply` now, and at each change. */
export function followTheme(apply: (dark: boolean) => void, signal: AbortSignal): void {
  apply(isDark());
  changes.addEventListener("change", () => apply(isDark()), { signal });
}

// A browser may refuse storage; the choice then lasts for the visit.
function withStorage(use: (storage: Storage) => void): void {
  try {
    use(localStorage);
  } catch {
    return;
  }
}

export function themeChooser(): HTMLElement {
  withStorage((storage) => {
    root.dataset.theme = THEMES.find((theme) => theme === storage.getItem(KEY)) ?? "auto";
  });
  const choose = (theme: string): void => {
    root.dataset.theme = theme;
    changes.dispatchEvent(new Event("change"));
    withStorage((storage) => storage.setItem(KEY, theme));
  };
  return field("Theme", menu(THEMES, root.dataset.theme ?? "auto", choose));
}
