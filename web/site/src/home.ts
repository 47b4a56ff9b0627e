import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
import catalog from "@generated/catalog.json";
import { type Address, linkTo, MOST_TEXT_BYTES } from "./address";
import { quick, Refusal } from "./engine";
import type { PuzzleEntry } from "./protocol";
import { TextBox } from "./text_box";
import { field, menu, picture, row } from "./widgets";

function card({ name, title, examples, picture: svg, problems }: PuzzleEntry): HTMLElement {
  const href = linkTo({ mode: "solve", puzzle: name, text: examples[0].text, index: 0 });
  const number = element("small", {}, translate("Problem {}", problems[0].number));
  return element(
    "li",
    {},
    element("a", { href }, picture(svg), element("b", {}, translate(title)), number),
  );
}

function puzzleChoices(): [string, string][] {
  return catalog.flatMap(({ name, title, problems }) =>
    problems.map(({ number }, i): [string, string] => [
      i === 0 ? name : `${number}`,
      `${translate(title)} (${number})`,
    ]),
  );
}

/** `failure` is why a link did not open; what it held goes into the box. */
export function showHome(root: HTMLElement, failure?: unknown, from?: Address): void {
  const box = new TextBox();
  box.area.placeholder = translate("A contest input, JSON, a Puyo link or a game ID");
  box.area.value = from?.text ?? "";
  if (failure) box.showError(failure);
  const puzzle = menu(
    [["", translate("Tell from the text")], ...puzzleChoices()],
    from?.puzzle ?? "",
  );

  const open = async (): Promise<void> => {
    const source = { puzzle: puzzle.value, text: box.area.value, index: 0 };
    if (new Blob([source.text]).size > MOST_TEXT_BYTES)
      throw new Refusal(
        translate("This is more than 8 MiB of text. The carom command takes more."),
      );
    await quick.ask("read", source);
    location.hash = linkTo({ mode: "solve", ...source });
  };
  const submit = (): void => void open().catch((error: unknown) => box.showError(error));
  box.area.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) submit();
  });

  document.title = translate("carom: ten grid puzzles, solved exactly");
  root.replaceChildren(
    element("h1", { tabindex: "-1" }, translate("Ten grid puzzles, solved exactly")),
    element(
      "p",
      { class: "lead" },
      translate(
        "Watch the best solution, edit the board, or play it yourself. Nothing leaves your device.",
      ),
    ),
    element(
      "section",
      { class: "paste", "aria-label": translate("Your own puzzle") },
      box.root,
      row(
        field(translate("Puzzle"), puzzle),
        button({ class: "primary" }, translate("Solve"), submit),
      ),
    ),
    element("ul", { class: "cards", "aria-label": translate("Puzzles") }, ...catalog.map(card)),
  );
}
