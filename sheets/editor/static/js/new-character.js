// The ways to start a character: shows the kinds of the chosen game.
import { act, fieldsOf } from "./actions.js";
import { byId, on, recall, remember } from "./dom.js";

const form = byId("start");
const key = `game/${document.body.dataset.folder}`;

function showKinds() {
  const lists = [...form.querySelectorAll("[data-game]")];
  for (const list of lists) list.hidden = list.disabled = list.dataset.game !== form.elements.game.value;
  byId("random").hidden = lists.every((list) => list.hidden);
}

function readFromFolder() {
  const { from } = form.dataset;
  if (from) act("new-character/from-folder", { ...fieldsOf(form), from }, form);
}

on("change", "[name=game]", (radio) => {
  remember(key, radio.value);
  showKinds();
  readFromFolder();
});
form.elements.game.value = recall(key, form.elements.game.value);
showKinds();
readFromFolder();
