// Sends changes one at a time and in order. Each stays in the browser's storage until it is saved.
//
// A change has `to` (the request), `id` (its control), `label`, `value`, and what the server needs.
import { turns } from "./actions.js";
import { askWhichToKeep } from "./conflict.js";
import { byId, emit, hear, newId, recall, remember } from "./dom.js";
import { alertUser, say } from "./messages.js";
import { context, isGone, isReplaced, post } from "./server.js";

const { folder, file, document: number, view } = document.body.dataset;
const PREFIX = `unsaved/${folder}/${file}/${number}/`;
const RETRY = 2000;
const tab = newId();
const waiting = [];
let last = Promise.resolve();
let sending = null;
let isDraining = false;
let isKept = true;
let isHandedOver = false;
let failure = "";
let letGo = () => {};

// What the server last said of the file.
export const now = JSON.parse(document.body.dataset.state);
export const unsaved = () => waiting;

context.push(() => ({ file, document: number, view, tab }));

// Runs a job once those before it have ended, so that answers cannot cross.
export function inTurn(job) {
  const result = last.then(job);
  last = result.catch(() => {});
  return result;
}

// As `inTurn`, for a job that must not go ahead without all that was typed.
export function afterSaving(job) {
  const refused = ["Your latest changes are not saved yet, so this has to wait."];
  return inTurn(() => (waiting.length ? { refused } : job()));
}
turns.take = afterSaving;

export function change(fresh) {
  const latest = waiting.at(-1);
  if (latest && latest !== sending && latest.visit === fresh.visit) latest.value = fresh.value;
  else waiting.push({ version: now.version, title: now.title, tab, ...fresh });
  keep();
  start();
}

function keep() {
  if (isHandedOver) return;
  isKept = remember(PREFIX + tab, waiting.length ? waiting : undefined);
  const isStuck = waiting.length && (failure || isGone);
  byId("saving").textContent = isStuck ? "Not saved" : waiting.length ? "Saving…" : "Saved";
  byId("saving").classList.toggle("failed", Boolean(isStuck));
}

function start() {
  if (isDraining || isHandedOver || !waiting.length) return;
  isDraining = true;
  inTurn(drain).finally(() => {
    [isDraining, sending] = [false, null];
    keep();
    if (waiting.length) setTimeout(start, failure || isGone ? RETRY : 0);
  });
}

async function drain() {
  while ((sending = waiting[0])) {
    const answer = await post(sending.to, sending);
    if (answer.gone) return;
    if (answer.refused) return fail(answer.refused.join(" "));
    if (failure) alertUser((failure = ""));
    if (answer.conflict) await resolve(sending, answer);
    else emit("state", { ...answer.state, after: waiting.shift() });
    keep();
  }
}

async function resolve(mine, { conflict, state }) {
  const same = waiting.filter((one) => one.visit === mine.visit);
  const keepsMine = await askWhichToKeep({ ...mine, value: same.at(-1).value }, conflict);
  for (const one of same) waiting.splice(waiting.indexOf(one), 1);
  if (keepsMine) {
    const { version, title } = state;
    waiting.unshift({ ...same.at(-1), ...conflict.retry, version, title, tab });
  }
  emit("state", state);
}

function fail(why) {
  if (failure === why) return;
  failure = why;
  const [{ label, visit }] = waiting;
  const giveUp = () =>
    inTurn(async () => {
      waiting.splice(0, Infinity, ...waiting.filter((one) => one.visit !== visit));
      alertUser((failure = ""));
      keep();
      emit("state", (await post("state")).state ?? now);
    });
  const text = `Your change to ${label} is not saved. ${why} What you typed is kept, and will be tried again.`;
  alertUser(text, { label: "Give up that change", run: giveUp });
}

// A page holds a lock for as long as it is open, so changes with no lock have been left behind.
async function takeOver(key) {
  await navigator.locks.request(key, () => {
    const left = recall(key, []);
    waiting.unshift(...left);
    keep();
    remember(key, undefined);
    if (!left.length) return;
    emit("restored");
    say("What you had typed is back.");
    start();
  });
}

export function takeOverUnsaved() {
  navigator.locks.request(PREFIX + tab, () => new Promise((resolve) => (letGo = resolve)));
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + tab);
  } catch {
    // Storage is switched off, and leaving the page with unsaved changes asks first.
  }
  keys.forEach(takeOver);
}

// The page at the new address saves them. This one must take no more typing, and keep no copy.
function handOver() {
  if (!isKept) return;
  document.querySelector("main").inert = true;
  byId("saving").textContent = "Closed";
  isHandedOver = true;
  letGo();
}

hear("connection", () => {
  failure = ""; // its alert has been replaced, and is said again if it still holds
  keep();
  if (isReplaced) handOver();
});
addEventListener("beforeunload", (event) => waiting.length && !isKept && event.preventDefault());
