// The text view: the file as it is, with each problem marked at its line.
import { byId, element, hear, newId, on } from "./dom.js";
import { alertUser } from "./messages.js";
import { change, unsaved } from "./saving.js";

const PAUSE = 1500;
const text = byId("text");
const lines = byId("lines");
let marks = new Map();
let visit = { at: 0 };

// Only the lines in view are drawn, since a file may have thousands.
function drawLines() {
  const height = parseFloat(getComputedStyle(text).lineHeight);
  const first = Math.floor(text.scrollTop / height);
  const count = Math.min(text.value.split("\n").length - first, text.clientHeight / height + 2);
  const rows = Array.from({ length: count }, (_, index) => first + index + 1);
  lines.replaceChildren(...rows.map((n) => element("div", { className: marks.get(n) ?? "" }, n)));
  lines.style.translate = `0 ${first * height - text.scrollTop}px`;
}

function goTo(line) {
  const all = text.value.split("\n");
  const start = all.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start);
  text.scrollTop = (line - 4) * parseFloat(getComputedStyle(text).lineHeight);
}

function show(value) {
  if (text.value === value) return;
  const caret = text.value ? text.selectionStart : 0;
  text.value = value;
  text.setSelectionRange(caret, caret);
}

function showUnsaved() {
  const latest = unsaved().findLast((one) => one.to === "change-text");
  if (latest) show(latest.value);
  return latest;
}

text.addEventListener("input", () => {
  if (Date.now() - visit.at > PAUSE) visit = { id: newId() };
  visit.at = Date.now();
  change({ to: "change-text", id: "text", label: "the text", value: text.value, visit: visit.id });
  drawLines();
});
text.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  const line = text.value.slice(0, text.selectionStart).split("\n").pop();
  event.preventDefault();
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`);
});
text.addEventListener("scroll", drawLines, { passive: true });
new ResizeObserver(drawLines).observe(text);
on("click", "[data-line]", (button) => goTo(Number(button.dataset.line)));

hear("restored", showUnsaved);
hear("shown", (state) => {
  const isFirst = !text.value;
  text.readOnly = Boolean(state.unreadable);
  if (state.unreadable) alertUser(state.unreadable);
  else if (!showUnsaved() && state.after?.to !== "change-text") show(state.text);
  const errorsLast = state.marks.toSorted((a, b) => b[1] - a[1]);
  marks = new Map(errorsLast.map(([line, isWarning]) => [line, isWarning ? "warning" : "error"]));
  drawLines();
  if (isFirst && location.hash.startsWith("#line-")) goTo(Number(location.hash.slice(6)));
});
