// A share link: #v=1&m=MODE&p=PUZZLE&c=INDEX&t=TEXT, with the text deflated and in URL-safe base64.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { translate } from "../../player/words.js";
import { Refusal } from "./engine";
import type { Source } from "./protocol";

export const MODES = ["solve", "edit", "play", "practise"] as const;
export type Mode = (typeof MODES)[number];
export interface Address extends Source {
  mode: Mode;
}

const VERSION = "1";
export const MOST_TEXT_BYTES = 8 << 20;

export function linkTo({ mode, puzzle, index, text }: Address): string {
  const bytes = strFromU8(deflateSync(strToU8(text)), true);
  const packed = btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fields = new URLSearchParams({ v: VERSION, m: mode, p: puzzle });
  if (index > 0) fields.set("c", `${index}`);
  return `#${fields.toString()}&t=${packed}`;
}

// A little at a time, so that a small link cannot fill the memory.
function unpack(packed: string): string {
  const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
  const decoder = new TextDecoder();
  let text = "";
  let size = 0;
  const inflate = new Inflate((part, isLast) => {
    if ((size += part.length) > MOST_TEXT_BYTES)
      throw new Refusal(translate("This link holds more than 8 MiB of text."));
    text += decoder.decode(part, { stream: !isLast });
  });
  for (let at = 0; at < bytes.length; at += 1024)
    inflate.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return text;
}

/** Nothing for the front page. Throws `Refusal`. */
export function addressIn(hash: string): Address | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  if (!fields.has("v")) return undefined;
  if (fields.get("v") !== VERSION)
    throw new Refusal(translate("This link is from a later release of carom."));
  try {
    return {
      mode: MODES.find((mode) => mode === fields.get("m")) ?? "solve",
      puzzle: fields.get("p") ?? "",
      index: Math.abs(Number(fields.get("c")) | 0),
      text: unpack(fields.get("t") ?? ""),
    };
  } catch (error) {
    throw error instanceof Refusal
      ? error
      : new Refusal(translate("This link is damaged or cut short."));
  }
}
