import "@generated/theme.css";
import "../../player/player.css";
import "./site.css";
import "./board.css";

import { element } from "../../player/dom.js";
import { type Address, addressIn } from "./address";
import { quick, searching } from "./engine";
import { showHome } from "./home";
import { languageChooser, usePreferredLanguage } from "./language";
import { Page } from "./page";
import { showPuzzle } from "./puzzle_page";
import { themeChooser } from "./theme";
import { refill, row } from "./widgets";

const main = element("main");
let leaving = new AbortController();

async function route(): Promise<void> {
  leaving.abort();
  searching.cancel();
  const { signal } = (leaving = new AbortController());
  let address: Address | undefined;
  try {
    address = addressIn(location.hash);
    if (!address) return showHome(main);
    const page = await Page.open(address, signal);
    if (!signal.aborted) showPuzzle(main, page);
  } catch (error) {
    if (!signal.aborted) showHome(main, error, address);
  }
}

addEventListener("hashchange", () => {
  void route().then(() => {
    scrollTo(0, 0);
    main.querySelector("h1")?.focus({ preventScroll: true });
  });
});

const choosers = row();

function draw(): void {
  refill(choosers, [languageChooser(draw), themeChooser()]);
  void route();
}

usePreferredLanguage();
const brand = element("a", { class: "brand", href: "#" }, "carom");
document.body.append(element("header", {}, brand, choosers), main);
quick.start();
draw();
// There is none on plain HTTP, and the site then needs its host.
if ("serviceWorker" in navigator)
  navigator.serviceWorker.register("offline.js").catch(console.warn);
