import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
import { quick } from "./engine";
import type { Page } from "./page";
import type { Solution } from "./protocol";
import { startPlayer } from "./replay";
import { SearchStatus } from "./search_status";
import { download, row, sentence } from "./widgets";

const MEDIA_TYPES = { svg: "image/svg+xml", html: "text/html" };

export function solveView(page: Page): HTMLElement {
  const status = new SearchStatus();
  const root = element(
    "section",
    { class: "solve", "aria-label": translate("Solution") },
    status.root,
  );

  const saveButton = (as: "svg" | "html", { moves, headline }: Solution): HTMLElement =>
    button({}, translate("Save as {}", as.toUpperCase()), () => {
      const saving = quick.ask("save", { ...page.source, moves, headline, as });
      status.notice.watch(
        saving.then(({ content }) =>
          download(`${page.entry.name}.${as}`, MEDIA_TYPES[as], content),
        ),
      );
    });

  const show = (solution: Solution): void => {
    status.notice.say(solution.headline, "answer");
    const remarks = solution.noReplay ? [...solution.remarks, solution.noReplay] : solution.remarks;
    root.append(...remarks.map((words) => element("p", { class: "remark" }, sentence(words))));
    if (solution.replay) root.append(startPlayer(solution.replay, page.signal));
    const more = row(saveButton("svg", solution), saveButton("html", solution));
    if (page.summary.hasRounds && solution.solved) {
      const next = (): void => status.notice.watch(page.startNextRound(solution.moves));
      more.prepend(button({ class: "primary" }, translate("Next round"), next));
    }
    root.append(more);
  };

  status.notice.watch(status.run("solve", { ...page.source, withReplay: 1 }).then(show));
  return root;
}
