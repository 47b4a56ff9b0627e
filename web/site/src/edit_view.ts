import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
import { Board } from "./board";
import { Brush } from "./brush";
import { quick } from "./engine";
import type { Page } from "./page";
import { pickerControl } from "./pickers";
import type { Editor, Picker, Stroke, Tool } from "./protocol";
import { SearchStatus } from "./search_status";
import { TextBox } from "./text_box";
import { field, menu, Notice, picture, refill, row, sentence } from "./widgets";

const KEYS =
  "The board. Arrow keys move the cursor and Enter uses the tool; Shift and an arrow sets a wall.";

export class EditView {
  readonly root: HTMLElement;
  readonly #board: Board;
  readonly #brush: Brush;
  readonly #status = new SearchStatus();
  readonly #advice = new Notice();
  readonly #box = new TextBox();
  readonly #galleries = element("div", { class: "row galleries" });
  readonly #tools = element("div", {
    class: "row tools",
    role: "group",
    "aria-label": translate("Tools"),
  });
  readonly #pickers = row();
  readonly #form = row();
  readonly #number = element("input", { type: "number", value: "9" });
  readonly #undo = button({ disabled: "" }, translate("Undo"), () =>
    this.#queue(() => this.#takeBack()),
  );
  readonly #next = button({ hidden: "" }, translate("Next round"), () =>
    this.#advice.watch(this.page.startNextRound(this.#solution)),
  );
  readonly #earlier: string[] = [];
  #solution: string[] = [];
  #work: Promise<unknown> = Promise.resolve();

  constructor(private readonly page: Page) {
    this.#board = new Board(translate(KEYS), page.signal);
    this.#brush = new Brush(this.#board, (stroke) => {
      const tool = this.#brush.tool?.id;
      if (tool) this.#apply({ ...stroke, tool, value: this.#number.value });
    });
    this.#box.area.value = page.source.text;
    this.#box.area.addEventListener("input", () => this.#queue(() => this.#readTyped()));
    const watch = button({ class: "primary" }, translate("Solution"), () =>
      page.go({ mode: "solve" }),
    );
    this.root = element(
      "section",
      { class: "columns edit", "aria-label": translate("Editor") },
      element(
        "div",
        {},
        this.#galleries,
        this.#board.root,
        this.#status.root,
        this.#tools,
        this.#advice.root,
      ),
      element(
        "div",
        {},
        row(watch, this.#next, this.#undo),
        this.#pickers,
        this.#box.root,
        this.#form,
      ),
    );
    this.#queue(() => this.#refresh());
  }

  // Each edit has to start from the text that the one before it left.
  #queue(step: () => Promise<void>): void {
    const work = (this.#work = this.#work.catch(() => undefined).then(step));
    this.root.setAttribute("aria-busy", "true");
    this.#advice.watch(
      work.finally(() => work === this.#work && this.root.setAttribute("aria-busy", "false")),
    );
  }

  #apply(stroke: Stroke): void {
    this.#queue(async () => {
      try {
        await this.#change((await quick.ask("edit", { ...this.page.source, stroke })).text);
      } catch (error) {
        await this.#refresh(); // a menu goes back to what holds
        throw error;
      }
    });
  }

  async #change(text: string, isTyped = false): Promise<void> {
    const before = this.page.source.text;
    if (text !== before) {
      await this.page.setText(text);
      this.#earlier.push(before);
    }
    if (!isTyped) this.#box.area.value = text;
    await this.#refresh();
  }

  async #readTyped(): Promise<void> {
    try {
      await this.#change(this.#box.area.value, true);
    } catch (error) {
      this.#box.showError(error);
    }
  }

  async #takeBack(): Promise<void> {
    const text = this.#earlier.pop() ?? this.page.source.text;
    await this.page.setText(text);
    await this.#change(text);
  }

  async #refresh(): Promise<void> {
    const editor = await quick.ask("editor", this.page.source);
    if (this.page.signal.aborted) return;
    await this.#board.show(editor.board, editor.cells);
    this.#box.clearError();
    this.#box.area.wrap = this.page.source.text.trim().includes("\n") ? "off" : "soft";
    this.#advice.say(editor.advice || translate("Change this puzzle in its text."), "quiet");
    this.#undo.disabled = this.#earlier.length === 0;
    this.#brush.movable = editor.movable;
    this.#brush.tool ??= editor.tools[0];
    this.#showTools(editor.tools);
    this.#showPickers(editor);
    this.#status.notice.watch(this.#solve());
  }

  async #solve(): Promise<void> {
    this.#status.notice.say("…", "answer");
    this.#next.disabled = true;
    const { headline, moves } = await this.#status.run("solve", {
      ...this.page.source,
      withReplay: 0,
    });
    this.#status.notice.say(headline, "answer");
    this.#solution = moves;
    this.#next.hidden = !this.page.summary.hasRounds;
    this.#next.disabled = moves.length === 0;
  }

  #showTools(tools: Tool[]): void {
    const controls: HTMLElement[] = tools.map((tool) => {
      const pressed = `${tool.id === this.#brush.tool?.id}`;
      const choose = (): void => {
        this.#brush.tool = tool;
        this.#showTools(tools);
      };
      const made = button(
        { class: "stacked", "aria-pressed": pressed, "data-key": tool.id },
        picture(tool.icon),
        choose,
      );
      made.append(element("small", {}, sentence(tool.name)));
      return made;
    });
    if (this.#brush.tool?.grip === "number") controls.push(field(translate("Value"), this.#number));
    refill(this.#tools, controls);
  }

  #showPickers({ pickers, form, forms }: Editor): void {
    const control = (picker: Picker): HTMLElement =>
      pickerControl(
        picker,
        async () =>
          (await quick.ask("pictures", { ...this.page.source, picker: picker.id })).pictures,
        (value) => this.#apply({ tool: picker.id, value }),
      );
    refill(this.#galleries, pickers.filter((picker) => picker.hasPictures).map(control));
    refill(this.#pickers, pickers.filter((picker) => !picker.hasPictures).map(control));
    const rewrite = async (to: string): Promise<void> =>
      this.#change((await quick.ask("write", { ...this.page.source, form: to })).text);
    const select = menu(forms, form, (to) => this.#queue(() => rewrite(to)));
    select.dataset.key = "form";
    refill(this.#form, [field(translate("Text form"), select)]);
  }
}
