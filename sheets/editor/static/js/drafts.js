// Keeps what is typed in a box with `data-draft` until it is used, even over a reload.
import { on, recall, remember } from "./dom.js";

const { folder, file, document: number } = document.body.dataset;
const keyOf = (box) => `draft/${folder}/${file ?? location.pathname.split("/").pop()}/${number}/${box.id}`;

on("input", "[data-draft]", (box) => remember(keyOf(box), box.value || undefined));

export function restoreDrafts() {
  for (const box of document.querySelectorAll("[data-draft]")) {
    if (!box.value) box.value = recall(keyOf(box), "");
  }
}

export function clearDraft(box) {
  box.value = "";
  remember(keyOf(box), undefined);
}
