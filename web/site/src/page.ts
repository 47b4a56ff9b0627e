import catalog from "@generated/catalog.json";
import { type Address, linkTo } from "./address";
import { quick } from "./engine";
import type { CaseSummary, PuzzleEntry, Source } from "./protocol";

/** The puzzle that is open, which the address bar always holds. */
export class Page extends EventTarget {
  private constructor(
    public address: Address,
    public cases: CaseSummary[],
    /** Aborted when the page is left. */
    readonly signal: AbortSignal,
  ) {
    super();
  }

  static async open(address: Address, signal: AbortSignal): Promise<Page> {
    const { cases } = await quick.ask("read", address);
    return new Page(
      { ...address, index: Math.min(address.index, cases.length - 1) },
      cases,
      signal,
    );
  }

  get source(): Source {
    const { puzzle, text, index } = this.address;
    return { puzzle, text, index };
  }

  get summary(): CaseSummary {
    return this.cases[this.address.index];
  }

  get entry(): PuzzleEntry {
    return catalog.find(({ name }) => name === this.summary.puzzle) ?? catalog[0];
  }

  /** As the engine needs it for text that does not name its puzzle. */
  get puzzle(): string {
    return this.address.puzzle || this.entry.name;
  }

  /** Changes the text in place. Throws `Refusal`, and then nothing has changed. */
  async setText(text: string): Promise<void> {
    const address = { ...this.address, puzzle: this.puzzle, text, index: 0 };
    const { cases } = await quick.ask("read", address);
    if (this.signal.aborted) return;
    [this.address, this.cases] = [address, cases];
    history.replaceState(null, "", linkTo(address));
    this.dispatchEvent(new Event("change"));
  }

  /** As a new entry of the history. */
  go(changes: Partial<Address>): void {
    if (!this.signal.aborted) location.hash = linkTo({ ...this.address, ...changes });
  }

  async startNextRound(moves: string[]): Promise<void> {
    const { text } = await quick.ask("next", { ...this.source, moves });
    this.go({ mode: "edit", puzzle: this.puzzle, text, index: 0 });
  }
}
