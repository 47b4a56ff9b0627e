import createEngine from "@generated/engine.js";
import type { WorkerMessage } from "./protocol";
import { zlib } from "./zlib";

const loading = createEngine({ zlib });
const send = (message: WorkerMessage): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<string>) => {
  const report = (bound: number, seconds: number, bytes: number): void =>
    send({ progress: { bound, seconds, bytes } });
  loading
    .then((engine) => send({ reply: engine.respond(data, report) }))
    .catch((error: unknown) => send({ crash: String(error) }));
});
