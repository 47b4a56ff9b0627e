import korean from "@generated/ko.json";
import { translate, useTranslations } from "../../player/words.js";
import { storeChoice, storedChoice } from "./preference";
import { field, menu } from "./widgets";

const KEY = "carom-language";
const NAMES: Record<string, string> = { en: "English", ko: "한국어" };
const CODES = Object.keys(NAMES);

function use(code: string): void {
  document.documentElement.lang = code;
  useTranslations(code === "ko" ? korean : {});
}

/** The one that was chosen here before, or else the browser's. */
export function usePreferredLanguage(): void {
  const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
  use(storedChoice(KEY, CODES) ?? wanted.find((code) => CODES.includes(code)) ?? "en");
}

export function languageChooser(redraw: () => void): HTMLElement {
  const select = menu(Object.entries(NAMES), document.documentElement.lang, (code) => {
    use(code);
    storeChoice(KEY, code);
    redraw();
  });
  select.dataset.key = "language";
  return field(translate("Language"), select);
}
