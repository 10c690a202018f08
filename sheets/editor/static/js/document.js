// A file's screen. The event `state` brings what the server says; `shown` passes it to each part.
import { follow } from "./actions.js";
import { byId, emit, hear, on, whileInView } from "./dom.js";
import { alertUser, say } from "./messages.js";
import { morph } from "./morph.js";
import { afterSaving, inTurn, now, takeOverUnsaved, unsaved } from "./saving.js";
import { post } from "./server.js";

const POLL = 1500;
let isMissing = false;

await Promise.all([
  import(byId("text") ? "./text.js" : "./form.js"),
  byId("pages") && import("./preview.js"),
]);

function show(state, hasChanged = state.stamp !== now.stamp) {
  Object.assign(now, state, { after: undefined });
  byId("title").textContent = state.title;
  document.title = `${state.title} · sheets`;
  byId("undo").ariaDisabled = String(!state.undo);
  byId("redo").ariaDisabled = String(!state.redo);
  for (const [id, html] of Object.entries(state.regions)) {
    if (id !== "form" && byId(id)) morph(byId(id), html);
  }
  emit("shown", { ...state, hasChanged });
}

async function step(which) {
  follow(await afterSaving(() => post(which, { version: now.version })));
}

async function look() {
  const { state, refused, missing, gone } = await post("state", { stamp: now.stamp });
  const again = { label: "Write it again", run: async () => follow(await post("write-again")) };
  if (missing) alertUser(missing, again);
  else if (!gone && (isMissing || (refused && !unsaved().length))) alertUser(refused?.join(" "));
  isMissing = Boolean(missing || (refused && !unsaved().length));
  // Typing that began meanwhile is judged against what the user saw.
  if (!state || unsaved().length) return;
  if (state.version !== now.version) say("This now shows a change that was made elsewhere.");
  show(state);
}

hear("state", show);
hear("undo", () => step("undo"));
on("click", "#undo, #redo", (button) => step(button.id));
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const isOwn = event.target.closest("dialog") || (event.target.matches("[data-draft]") && event.target.value);
  if (!(event.ctrlKey || event.metaKey) || event.altKey || isOwn) return;
  if (key === "s") say(unsaved().length ? "Saving…" : "Saved. Every change is saved as you make it.");
  else if (key === "z" || key === "y") step(key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
});
on("click", "[data-show]", (button) => {
  document.body.dataset.pane = button.dataset.show;
  for (const one of button.parentElement.children) one.ariaPressed = String(one === button);
});

show({ ...now }, true);
takeOverUnsaved();
whileInView(() => inTurn(look), POLL);
document.body.dataset.ready = "";
