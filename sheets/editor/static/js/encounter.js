// An encounter: ticks the party, and searches and picks from the bestiary.
import { act } from "./actions.js";
import { byId, hear, on } from "./dom.js";

function search() {
  if (!byId("bestiary")) return;
  const words = byId("bestiary-search").value.toLowerCase().split(/\s+/);
  const rows = [...byId("bestiary-list").children];
  for (const row of rows) {
    const text = row.firstElementChild.textContent.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  byId("bestiary-none").textContent = rows.every((row) => row.hidden) ? "No creature has those words." : "";
}

on("input", "#bestiary-search", search);
// After the form has been drawn again, which shows every row.
hear("shown", () => queueMicrotask(search));
on("change", "[data-character]", (box) => {
  act("encounter/character", { name: box.dataset.character, present: String(box.checked) });
});
// With no source, so that quick clicks all count.
on("click", "[data-foe]", ({ dataset }) => act("encounter/foe", { name: dataset.foe, fewer: dataset.fewer }));
