// Asks which to keep, when the same thing was changed here and somewhere else.
import { byId, element } from "./dom.js";

function show(box, text, other) {
  const shared = new Set(other.split("\n"));
  const lines = text.split("\n");
  const marked = (line) => (lines.length > 1 && !shared.has(line) ? element("mark", {}, line) : line);
  box.replaceChildren(...lines.flatMap((line) => [marked(line), "\n"]));
  box.querySelector("mark")?.scrollIntoView({ block: "center" });
}

// Resolves to true for "mine".
export function askWhichToKeep(change, { theirs, retry }) {
  const dialog = byId("conflict");
  const words = { remove: "(removed)", raise: "(moved up)", roll: "(rolled again)" };
  const mine = words[change.verb] ?? (change.value || "(empty)");
  const advice = retry
    ? "Nothing has been overwritten. Which do you want?"
    : "It is no longer in the same place, so copy your words if you want them.";
  byId("conflict-about").textContent =
    `Another tab or program changed ${change.label} while you were changing it here. ${advice}`;
  dialog.querySelector("[data-resolve=mine]").hidden = !retry;
  dialog.showModal();
  show(byId("conflict-mine"), mine, theirs);
  show(byId("conflict-theirs"), theirs || "(empty)", mine);
  return new Promise((resolve) => {
    dialog.onclose = () => dialog.showModal(); // Escape is not an answer
    dialog.onclick = (event) => {
      const { resolve: choice } = event.target.dataset;
      if (!choice) return;
      dialog.onclose = null;
      dialog.close();
      resolve(choice === "mine");
    };
  });
}
