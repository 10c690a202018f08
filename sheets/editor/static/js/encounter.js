// An encounter: ticks the party, and searches and picks from the bestiary.
import { act } from "./actions.js";
import { byId, hear, on } from "./dom.js";

const FEW = 6;
let showsAll = false;

function search() {
  if (!byId("bestiary")) return;
  const words = byId("bestiary-search").value.toLowerCase().split(/\s+/);
  const rows = [...byId("bestiary-list").children];
  const has = (row) => words.every((word) => row.firstElementChild.textContent.toLowerCase().includes(word));
  const found = rows.filter(has);
  const few = words.join("") ? FEW : 0;
  const shown = showsAll ? found : found.slice(0, few);
  byId("bestiary-list").hidden = !shown.length;
  for (const row of rows) row.hidden = !shown.includes(row);
  byId("bestiary-none").textContent = found.length ? "" : "No creature has those words.";
  byId("bestiary-all").hidden = found.length <= few;
  byId("bestiary-all").textContent = showsAll ? "Show fewer" : `Show all ${found.length}`;
}

on("click", "#bestiary-all", () => {
  showsAll = !showsAll;
  search();
});
on("input", "#bestiary-search", search);
// After the form has been drawn again, which shows every row.
hear("shown", () => queueMicrotask(search));
on("change", "[data-character]", (box) => {
  act("encounter/character", { name: box.dataset.character, present: String(box.checked) });
});
// With no source, so that quick clicks all count.
on("click", "[data-foe]", ({ dataset }) => act("encounter/foe", { name: dataset.foe, fewer: dataset.fewer }));
