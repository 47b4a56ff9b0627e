// What tools/build-wasm and web/write-catalog.js make.

declare module "@generated/engine.js" {
  type Report = (bound: number, seconds: number, bytes: number) => void;
  export default function createEngine(options: {
    zlib: object;
  }): Promise<{ respond(request: string, report: Report): string }>;
}

declare module "@generated/ko.json" {
  const translations: Record<string, string>;
  export default translations;
}

declare module "@generated/catalog.json" {
  const puzzles: import("./protocol").PuzzleEntry[];
  export default puzzles;
}
