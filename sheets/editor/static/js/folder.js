// The folder's screen: finding a file, its dialog, and keeping the list up to date.
import { follow } from "./actions.js";
import { byId, hear, on, whileInView } from "./dom.js";
import { address, post } from "./server.js";

function filter() {
  const words = (byId("search")?.value ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  let found = 0;
  for (const section of document.querySelectorAll(".listing")) {
    const before = found;
    for (const row of section.querySelectorAll("li")) {
      const text = row.textContent.toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
      found += !row.hidden;
    }
    section.hidden = found === before;
  }
  if (byId("found")) byId("found").textContent = words.length ? `${found || "None"} found.` : "";
}

on("input", "#search", filter);
hear("answered", (answer) => answer.regions && filter());

on("click", "button[data-file]", ({ dataset: { file, of } }) => {
  const dialog = byId("file-dialog");
  const { elements } = dialog.querySelector("form");
  const isYaml = /\.ya?ml$/i.test(file);
  elements.file.value = file;
  elements.name.value = file.replace(/^.*\/|\.[^.]*$/g, "");
  byId("file-dialog-title").textContent = file;
  byId("file-holds").textContent = of > 1 ? `It holds ${of} in all, which go with it.` : "";
  byId("file-download").href = address("file", { file });
  byId("file-download").hidden = dialog.querySelector("[data-action=copy]").hidden = !isYaml;
  dialog.querySelector(".refusal").textContent = "";
  dialog.showModal();
});

whileInView(async () => follow(await post("files", { stamp: byId("folder-heading").dataset.stamp })), 3000);
