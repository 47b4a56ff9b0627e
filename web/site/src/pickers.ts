import { button, element } from "../../player/dom.js";
import { translate } from "../../player/words.js";
import type { Picker } from "./protocol";
import { field, menu, picture } from "./widgets";

function showGallery(picker: Picker, pictures: string[], pick: (value: string) => void): void {
  const options = picker.options.map((value, i) => {
    const option = button(
      { "aria-pressed": `${value === picker.chosen}` },
      picture(pictures[i]),
      () => {
        dialog.close();
        pick(value);
      },
    );
    option.append(value);
    return option;
  });
  const dialog: HTMLDialogElement = element(
    "dialog",
    { "aria-label": picker.name },
    element(
      "div",
      { class: "heading" },
      element("h2", {}, picker.name),
      button({}, translate("Close"), () => dialog.close()),
    ),
    element("div", { class: "gallery" }, ...options),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.querySelector("main")?.append(dialog);
  dialog.showModal();
}

/** A menu, or a button that opens the options' pictures. */
export function pickerControl(
  picker: Picker,
  loadPictures: () => Promise<string[]>,
  pick: (value: string) => void,
): HTMLElement {
  if (!picker.hasPictures) {
    const select = menu(picker.options, picker.chosen, pick);
    select.dataset.key = picker.id;
    return field(picker.name, select);
  }
  const opener = button(
    { class: "stacked", "data-key": picker.id, "aria-haspopup": "dialog" },
    element("small", {}, picker.name),
    () => {
      void loadPictures().then((pictures) => showGallery(picker, pictures, pick));
    },
  );
  opener.append(element("b", {}, picker.chosen || translate("choose")));
  return opener;
}
