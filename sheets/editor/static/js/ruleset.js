// House rules: a table's title is its name in the file, so it changes only once it is typed.
import { act } from "./actions.js";
import { on } from "./dom.js";

on("change", "[data-renames]", (box) => {
  act("ruleset/table", { do: "rename", table: box.dataset.renames, title: box.value }, box);
});
