// A character's screen. “After the game” shows what will change as its boxes are filled in.
import { fieldsOf, follow } from "./actions.js";
import { byId, hear, on } from "./dom.js";
import { post } from "./server.js";

let latest = 0;

async function tryEvening() {
  const turn = ++latest;
  const answer = await post("after-game/try", fieldsOf(byId("evening-form")));
  if (turn !== latest || !follow(answer, byId("evening-form"))) return;
  const gain = byId("evening-hit-points");
  byId("evening-gain").hidden = !(answer.asks || gain.value || gain === document.activeElement);
}

on("input", "#evening-form", tryEvening);
hear("opened", (id) => id === "after-game" && tryEvening());

if (location.hash === "#unnamed") {
  history.replaceState(null, "", location.href.split("#")[0]);
  document.querySelector(`[data-path='["name"]']`).select();
}
