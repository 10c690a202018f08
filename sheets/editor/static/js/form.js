// Turns what is done to a form's controls into changes. It knows no rule of any game.
import { byId, hear, newId, on } from "./dom.js";
import { clearDraft, restoreDrafts } from "./drafts.js";
import { say } from "./messages.js";
import { morph } from "./morph.js";
import { change, inTurn, unsaved } from "./saving.js";
import { context, post } from "./server.js";
import { follow } from "./actions.js";

const BOXES = ":is(input, textarea, select)[data-verb=set]";
const PAUSE = 4000;
const opened = new Set();
// The control that is being typed in. All its keystrokes are one step to undo.
let visit = null;
let heard = new Set();

context.push(() => ({ opened: [...opened] }));

function send(control, value = "", visitId = newId()) {
  const { verb, path, seen, label } = control.dataset;
  change({ to: "change", id: control.id, verb, path: JSON.parse(path), seen, label, value, visit: visitId });
}

function visitTo(control) {
  const hasPaused = control.matches("textarea") && Date.now() - visit?.at > PAUSE;
  if (visit?.control !== control || hasPaused) visit = { control, id: newId() };
  visit.at = Date.now();
  return visit.id;
}

// Emptying these takes a row or a field away, so that waits until the user has left the box.
const vanishes = (box) => !box.value.trim() && box.closest(".entry > .row");

on("input", BOXES, (box) => {
  if (box.type === "checkbox") send(box, String(box.checked));
  else if (box.matches("select")) send(box, box.value);
  else if (vanishes(box)) visitTo(box);
  else send(box, box.value, visitTo(box));
});
on("focusout", BOXES, (box) =>
  // Later, since a box that is only being moved has the focus again by then.
  queueMicrotask(() => {
    if (document.activeElement === box || visit?.control !== box) return;
    if (vanishes(box) && box.isConnected) send(box, "", visit.id);
    visit = null;
  }),
);
on("keydown", "[data-number]", (box, event) => {
  const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  const number = Number(box.value || box.placeholder || 0);
  if (!step || !Number.isInteger(number)) return;
  event.preventDefault();
  box.value = number + step;
  send(box, box.value, visitTo(box));
});

function add(box) {
  if (box.value.trim()) send(box, box.value);
  clearDraft(box);
}
on("pick", "[data-verb=add]", add);
on("keydown", "[data-verb=add]", (box, event) => {
  if (event.key === "Enter" && !event.isComposing && !event.defaultPrevented) add(box);
});
// Words that were typed and left are meant, but not if the user has only gone to another window.
on("focusout", "[data-verb=add]", (box) =>
  queueMicrotask(() => document.activeElement !== box && box.isConnected && add(box)),
);
on("mousedown", "[data-adds]", (_, event) => event.preventDefault());
on("click", "[data-adds]", (button) => add(byId(button.dataset.adds)));

on("click", "button[data-verb]", (button) => {
  const list = button.closest(".list, .map");
  send(button, button.value);
  if (!list || !["remove", "raise"].includes(button.dataset.verb)) return;
  // Rows are known by their positions, which are about to change.
  for (const one of list.querySelectorAll("[data-opens]")) opened.delete(one.dataset.opens);
  list.tabIndex = -1;
  list.focus({ preventScroll: true });
  if (button.dataset.verb === "remove") {
    say(`${button.ariaLabel.replace("Remove", "Removed")}.`, { label: "Undo", run: () => byId("undo").click() });
  }
});
on("click", "[data-opens]", ({ dataset: { opens } }) => {
  if (!opened.delete(opens)) opened.add(opens);
  inTurn(async () => follow(await post("state")));
});

function showDots(dots, rating) {
  dots.ariaValueNow = rating;
  [...dots.children].forEach((dot, index) => dot.classList.toggle("on", index < rating));
}

function rate(dots, wanted, visitId) {
  const rating = Math.max(0, Math.min(wanted, dots.ariaValueMax));
  if (rating === Number(dots.ariaValueNow)) return;
  showDots(dots, rating);
  send(dots, String(rating), visitId);
}
on("click", ".dots i", (dot) => {
  const dots = dot.parentElement;
  const rating = [...dots.children].indexOf(dot) + 1;
  rate(dots, rating === Number(dots.ariaValueNow) ? rating - 1 : rating);
});
on("keydown", ".dots", (dots, event) => {
  const now = Number(dots.ariaValueNow);
  const keys = { ArrowRight: now + 1, ArrowUp: now + 1, ArrowLeft: now - 1, ArrowDown: now - 1 };
  const wanted = { ...keys, Home: 0, End: dots.children.length }[event.key] ?? parseInt(event.key, 10);
  if (Number.isNaN(wanted) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  rate(dots, wanted);
});

on("click", "#next-problem", (button) => {
  const all = [...byId("form").querySelectorAll(`.notes .problem, .unplaced .problem`)];
  const wanted = all.filter((one) => one.matches(".warning") === button.matches(".warning"));
  const problem = wanted[(button.turn = (button.turn ?? -1) + 1) % wanted.length];
  const control = document.querySelector(`[aria-describedby="${problem.parentElement.id}"]`);
  problem.scrollIntoView({ block: "center" });
  (control ?? problem).focus({ preventScroll: true });
});

function markSection() {
  const edge = byId("form-top")?.getBoundingClientRect().bottom + 60;
  const links = [...document.querySelectorAll("#jumps a")];
  const pane = byId("editing");
  const isAtEnd = pane.scrollTop > 0 && pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 2;
  const passed = (link) => isAtEnd || byId(link.hash.slice(1))?.getBoundingClientRect().top < edge;
  const here = links.findLast(passed) ?? links[0];
  for (const link of links) link.ariaCurrent = link === here ? "true" : null;
  const nav = here?.parentElement;
  nav?.scrollTo({ left: here.offsetLeft - (nav.clientWidth - here.offsetWidth) / 2 });
}
byId("editing").addEventListener("scroll", markSection, { passive: true });

function problemsShown() {
  return new Set([...byId("form").querySelectorAll(".notes .problem")].map((p) => p.textContent));
}

function showUnsaved() {
  for (const { id, verb, value } of unsaved()) {
    const control = verb === "set" && byId(id);
    if (!control || control === visit?.control) continue;
    if (control.matches(".dots")) showDots(control, Number(value));
    else if (control.type === "checkbox") control.checked = value === "true";
    else control.value = value;
  }
}

hear("restored", showUnsaved);
hear("shown", (state) => {
  for (const id of state.opens) opened.add(id);
  // A change that is not ours shows even in the box that has the focus.
  const isPending = (control) => unsaved().some((one) => one.id === control.id);
  if (!state.after && visit && !isPending(visit.control) && state.hasChanged) visit = null;
  if (state.regions.form !== undefined) {
    morph(byId("form"), state.regions.form, (one) => one === visit?.control || isPending(one));
  }
  restoreDrafts();
  markSection();
  const problems = problemsShown();
  byId("announcer").textContent = [...problems].filter((text) => !heard.has(text)).join(" ");
  heard = problems;
});
