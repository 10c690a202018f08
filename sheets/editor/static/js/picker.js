// A box with `data-choices` offers that datalist's options, and takes any other words too.
// With `data-several`, it completes the words after the last comma. A pick sends the event `pick`.
import { byId, element, on } from "./dom.js";

const list = element("div", { id: "options", className: "options", role: "listbox", popover: "manual" });
list.ariaLabel = "Suggestions";
let box = null;
let active = -1;

const rows = () => [...list.querySelectorAll("[role=option]")];
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
const kept = (input) => ("several" in input.dataset ? input.value.replace(/[^,]*$/, "") : "");

function open(input, filtered) {
  const typed = filtered ? plain(input.value.slice(kept(input).length)) : "";
  const options = [...byId(input.dataset.choices).options].filter((o) => plain(o.value).includes(typed));
  close();
  if (!options.length) return;
  box = input;
  let group = "";
  for (const [index, { value, dataset }] of options.entries()) {
    if (dataset.group !== group) {
      list.append(element("div", { className: "heading-row", ariaHidden: "true" }, (group = dataset.group)));
    }
    const properties = { id: `option-${index}`, role: "option", choice: value };
    list.append(element("div", properties, value, element("small", {}, dataset.note)));
  }
  (input.closest("dialog") ?? input.closest("main")).append(list);
  list.showPopover();
  place();
  input.ariaExpanded = "true";
  input.setAttribute("aria-controls", list.id);
}

function place() {
  const { left, top, bottom, width } = box.getBoundingClientRect();
  const below = (window.visualViewport?.height ?? innerHeight) - bottom - 12;
  const isAbove = below < 180 && top > below;
  const wide = Math.max(width, 200);
  Object.assign(list.style, {
    left: `${Math.min(left, innerWidth - wide - 8)}px`,
    width: `${wide}px`,
    top: isAbove ? "auto" : `${bottom + 4}px`,
    bottom: isAbove ? `${innerHeight - top + 4}px` : "auto",
    maxHeight: `${Math.min(320, isAbove ? top - 12 : below)}px`,
  });
}

function close() {
  if (box) box.ariaExpanded = "false";
  box?.removeAttribute("aria-activedescendant");
  box?.removeAttribute("aria-controls");
  list.replaceChildren();
  list.remove();
  [box, active] = [null, -1];
}

function move(by) {
  const all = rows();
  active = active < 0 && by < 0 ? all.length - 1 : (active + by + all.length) % all.length;
  all.forEach((row, index) => (row.ariaSelected = String(index === active)));
  all[active].scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", all[active].id);
}

function pick(row) {
  const input = box;
  input.value = `${kept(input)} ${row.choice}`.trim();
  input.dispatchEvent(new Event("input", { bubbles: true }));
  close();
  input.dispatchEvent(new Event("pick", { bubbles: true }));
}

on("click", "[data-choices]", (input) => (box === input ? close() : open(input, false)));
on("input", "[data-choices]", (input) => open(input, true));
on("focusout", "[data-choices]", () => queueMicrotask(close));
on("keydown", "[data-choices]", (input, event) => {
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    if (!box) open(input, false);
    if (box) move(event.key === "ArrowDown" ? 1 : -1);
  } else if (event.key === "Enter" && active >= 0) pick(rows()[active]);
  else if (event.key === "Escape" && box) close();
  else return void (event.key === "Enter" && close());
  event.preventDefault();
});
list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus
on("click", "#options [role=option]", pick);
document.addEventListener("scroll", (event) => box && event.target !== list && place(), true);
addEventListener("resize", () => box && place());
