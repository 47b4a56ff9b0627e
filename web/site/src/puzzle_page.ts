import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
import { linkTo, type Mode, MODES } from "./address";
import { EditView } from "./edit_view";
import type { Page } from "./page";
import { PlayView } from "./play_view";
import { PractiseView } from "./practise_view";
import { solveView } from "./solve_view";
import { field, menu, refill, row, sentence } from "./widgets";

const VIEWS: Record<Mode, (page: Page) => HTMLElement> = {
  solve: solveView,
  edit: (page) => new EditView(page).root,
  play: (page) => new PlayView(page).root,
  practise: (page) => new PractiseView(page).root,
};

function tabs(page: Page): HTMLElement[] {
  return MODES.filter((mode) => mode !== "play" || page.entry.deals).map((mode) => {
    const tab = element(
      "a",
      { href: linkTo({ ...page.address, mode }) },
      sentence(translate(mode)),
    );
    if (mode === page.address.mode) tab.setAttribute("aria-current", "page");
    return tab;
  });
}

function choosers(page: Page): HTMLElement[] {
  const { name, examples } = page.entry;
  const shown = examples.find(({ text }) => text === page.address.text)?.name ?? "";
  const names = examples.map((example) => example.name);
  const example = menu(shown ? names : [["", translate("your own")], ...names], shown, (chosen) => {
    const text = examples[names.indexOf(chosen)]?.text;
    if (text) page.go({ puzzle: name, text, index: 0 });
  });
  if (page.cases.length === 1) return [field(translate("Example"), example)];
  const cases = page.cases.map(({ title }, i): [string, string] => [`${i}`, `${i + 1}. ${title}`]);
  const chosenCase = menu(cases, `${page.address.index}`, (index) => page.go({ index: +index }));
  return [field(translate("Case"), chosenCase)];
}

function shareButton(): HTMLElement {
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(location.href);
      share.textContent = translate("Copied");
      setTimeout(() => (share.textContent = translate("Copy link")), 2000);
    } catch {
      prompt(translate("This link holds the whole puzzle:"), location.href);
    }
  };
  const share = button({ "aria-live": "polite" }, translate("Copy link"), () => void copy());
  return share;
}

export function showPuzzle(root: HTMLElement, page: Page): void {
  const nav = element("nav", { class: "tabs", "aria-label": translate("What to do") });
  const options = row();
  const warnings = element("ul", { class: "warnings", "aria-label": translate("Warnings") });
  const update = (): void => {
    refill(nav, tabs(page));
    refill(options, page.address.mode === "practise" ? [] : [...choosers(page), shareButton()]);
    warnings.replaceChildren(
      ...page.summary.warnings.map((words) => element("li", {}, sentence(words))),
    );
  };
  update();
  page.addEventListener("change", update);
  const title = translate(page.entry.title);
  document.title = `${title} · carom`;
  root.replaceChildren(
    element("div", { class: "heading" }, element("h1", { tabindex: "-1" }, title), nav),
    VIEWS[page.address.mode](page),
    warnings,
    element("footer", {}, options),
  );
}
