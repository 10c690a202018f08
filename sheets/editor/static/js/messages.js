// The two ways to tell the user something: a passing note, and an alert that stays.
import { byId, element } from "./dom.js";

let timer;
let alerted = "";

const button = ({ label, run }, className) =>
  element("button", { type: "button", className, onclick: run }, label);

export function say(text, offer) {
  const toast = byId("toast");
  const clear = () => toast.replaceChildren();
  toast.replaceChildren(element("span", {}, text));
  if (offer) toast.append(button({ label: offer.label, run: () => (clear(), offer.run()) }, "link"));
  clearTimeout(timer);
  timer = setTimeout(clear, (offer ? 10000 : 3000) + 40 * text.length);
}

// With no text, it takes the alert away.
export function alertUser(text = "", ...offers) {
  if (text === alerted) return;
  alerted = text;
  const parts = text ? [element("span", {}, text), ...offers.map((o) => button(o, "small"))] : [];
  byId("alert").replaceChildren(...parts);
}
