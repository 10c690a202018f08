// Talks to the editor's server, and says so when it has gone.
import { emit } from "./dom.js";
import { alertUser } from "./messages.js";

const KEPT = "What you typed is safe in this browser, but";
const GONE = `${KEPT} the editor has stopped. Start it again with “sheets edit”, and come back here to save it.`;
const REPLACED = `${KEPT} the editor was started again, at a new address. Open that one to save it.`;

// Functions that give what every request carries, such as the name of the open file.
export const context = [];
export let isGone = false;
// Another editor has this port now, and this page will never be let in again.
export let isReplaced = false;

export const withContext = (data) => Object.assign({}, ...context.map((give) => give()), data);

export function address(path, data) {
  const pairs = Object.entries(withContext(data));
  const flat = pairs.flatMap(([key, value]) => [value].flat().map((one) => [key, one]));
  return `${path}?${new URLSearchParams(flat)}`;
}

// Gives the response, or null if the server is not there.
export async function request(url, options) {
  const response = await fetch(url, options).catch(() => null);
  const was = `${isGone} ${isReplaced}`;
  const wasGone = isGone;
  isReplaced ||= response?.status === 403;
  isGone = !response || response.status === 403;
  if (isGone) alertUser(isReplaced ? REPLACED : GONE);
  else if (wasGone) alertUser();
  if (was !== `${isGone} ${isReplaced}`) emit("connection");
  return isGone ? null : response;
}

// An answer has `gone` if there was none, and `refused`, in sentences, if nothing was done.
export async function answerOf(response) {
  if (!response) return { gone: true };
  if (!response.ok) return { refused: ["The editor met a fault of its own. Its window says more."] };
  return response.json().catch(() => ({ gone: true }));
}

export async function post(path, data = {}) {
  const body = JSON.stringify(withContext(data));
  return answerOf(await request(path, { method: "POST", body }));
}

export async function upload(path, file, data = {}) {
  const url = address(path, { ...data, upload: file.name });
  const options = { method: "POST", body: file };
  // A dropped folder cannot be read, which would look as if the server had gone.
  const isFile = await file.slice(0, 1).arrayBuffer().catch(() => null);
  return isFile ? answerOf(await request(url, options)) : { refused: ["That is not a file."] };
}
