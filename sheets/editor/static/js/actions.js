// Buttons, forms and files that ask the server for something, with no script of their own.
//
//   <button data-action="path" data-send='{"key": 1}'>   sends that, and the fields of its form
//   <form data-action="path">                            sends its fields
//   <input type="file" data-upload="path">               sends the file, chosen or dropped
//   <button data-open="dialog-id">, <button data-close>
//
// The answer may have `go`, `regions`, `state`, `focus`, `say` with an `offer`, or `refused`.
import { byId, emit, on } from "./dom.js";
import { clearDraft } from "./drafts.js";
import { say } from "./messages.js";
import { morph } from "./morph.js";
import { post, upload } from "./server.js";

// A file's screen replaces this, so that an action waits for the typing before it to be saved.
export const turns = { take: (job) => job() };

export const fieldsOf = (form) =>
  Object.fromEntries([...(form ? new FormData(form) : [])].filter(([, v]) => !(v instanceof File)));

export function follow(answer, form) {
  const refusal = form?.querySelector(".refusal");
  const words = answer.refused?.join(" ") ?? "";
  if (refusal) refusal.textContent = words;
  if (words && refusal) refusal.scrollIntoView({ block: "nearest" });
  else if (words) say(words);
  if (words || answer.gone) return false;
  for (const [id, html] of Object.entries(answer.regions ?? {})) if (byId(id)) morph(byId(id), html);
  if (answer.state) emit("state", answer.state);
  if (answer.say) say(answer.say, answer.offer && offered(answer.offer));
  if (answer.focus) {
    byId(answer.focus).focus({ preventScroll: true });
    byId(answer.focus).scrollIntoView({ block: "start" });
  }
  if (answer.go) location.assign(answer.go);
  emit("answered", answer);
  return true;
}

function offered({ label, go, action, data, event }) {
  const run = () => (go ? location.assign(go) : event ? emit(event) : act(action, data));
  return { label, run };
}

export async function act(path, data, source, file) {
  if (source?.ariaBusy) return;
  const form = source?.closest("form");
  if (source) source.ariaBusy = "true";
  const answer = await turns.take(() => (file ? upload(path, file, data) : post(path, data)));
  if (source && !answer.go) source.ariaBusy = null;
  const dialog = source?.closest("dialog");
  if (!(answer.refused || answer.gone) && (dialog || answer.go)) {
    (dialog ?? document).querySelectorAll("[data-draft]").forEach(clearDraft);
    dialog?.close();
  }
  if (answer.gone) dialog?.close(); // or it would hide the alert
  follow(answer, form);
}

function send(input, file) {
  const short = Object.entries(fieldsOf(input.form)).filter(([, value]) => value.length < 500);
  if (file) act(input.dataset.upload, Object.fromEntries(short), input, file);
}

on("click", "button[data-action]", (button) => {
  const data = { ...fieldsOf(button.form), ...JSON.parse(button.dataset.send ?? "{}") };
  act(button.dataset.action, data, button);
});
on("submit", "form", (form, event) => {
  event.preventDefault();
  if (form.dataset.action) act(form.dataset.action, fieldsOf(form), form);
});
on("change", "[data-upload]", (input) => {
  send(input, input.files[0]);
  input.value = "";
});
on("click", "[data-open]", (button) => {
  byId(button.dataset.open).showModal();
  emit("opened", button.dataset.open);
});
on("click", "[data-close]", (button) => button.closest("dialog").close());
addEventListener("pageshow", () => {
  for (const one of document.querySelectorAll("button[aria-busy], form[aria-busy]")) one.ariaBusy = null;
});

// A dropped file goes to the page's first upload. Left to the browser, it would replace the page.
const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
const dropTarget = () => document.querySelector("[data-upload]");
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.toggle("dropping", Boolean(dropTarget()));
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("dropping");
  const { files } = event.dataTransfer;
  if (!dropTarget()) say("To bring in a file, choose “New character” and drop it there.");
  else if (files.length > 1) say("Drop one file at a time.");
  else send(dropTarget(), files[0]);
});
