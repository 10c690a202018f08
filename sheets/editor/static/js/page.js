// What every page has.
import "./picker.js";
import "./actions.js";
import { byId, on } from "./dom.js";
import { restoreDrafts } from "./drafts.js";

const root = document.documentElement;
const isDark = () =>
  root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;

byId("theme").ariaPressed = String(isDark());
on("click", "#theme", (button) => {
  root.dataset.theme = isDark() ? "light" : "dark";
  button.ariaPressed = String(isDark());
  localStorage.setItem("theme", root.dataset.theme);
});

// A menu closes on a click outside it, or on Escape.
document.addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(event.target);
});
on("keydown", ".menu[open]", (menu, event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

restoreDrafts();
