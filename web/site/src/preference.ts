// A browser may refuse storage; a choice then lasts for the visit.

export function storedChoice(key: string, choices: readonly string[]): string | undefined {
  try {
    return choices.find((choice) => choice === localStorage.getItem(key));
  } catch {
    return undefined;
  }
}

export function storeChoice(key: string, choice: string): void {
  try {
    localStorage.setItem(key, choice);
  } catch {
    return;
  }
}
