// The printed page beside the form, and downloading or printing it.
import { fieldsOf } from "./actions.js";
import { byId, element, hear, on, recall, remember } from "./dom.js";
import { say } from "./messages.js";
import { afterSaving, now } from "./saving.js";
import { address, answerOf, post, request } from "./server.js";

const tools = byId("printouts");
const pages = byId("pages");
let shownKey = "";
let isRunning = false;
let isWanted = false;

function showWays() {
  const chosen = recall("ways", {});
  for (const group of tools.querySelectorAll("[data-ways]")) {
    group.hidden = group.disabled = group.dataset.ways !== byId("printout").value;
    // Paper and the like are the same from one file to the next.
    for (const list of group.querySelectorAll("select")) {
      if ([...list.options].some((one) => one.value === chosen[list.name])) list.value = chosen[list.name];
    }
  }
}

// One request at a time. Whatever changes meanwhile is covered by the next.
async function refresh() {
  isWanted = true;
  if (isRunning || !byId("printout")) return;
  isRunning = true;
  pages.ariaBusy = "true";
  while (isWanted) {
    isWanted = false;
    const answer = await post("preview", fieldsOf(tools));
    if (answer.refused) note(answer.refused);
    else if (!answer.gone && !answer.superseded) await show(answer);
  }
  pages.ariaBusy = null;
  isRunning = false;
}

function note(lines) {
  byId("page-note").replaceChildren(...lines.map((line) => element("p", {}, line)));
}

async function show({ key, sizes, stale, problems }) {
  const waiting = key ? "This page is from before your last change. It will catch up" : "The page will appear";
  note(stale && !problems.length ? [`${waiting} once the problems are mended.`] : problems);
  if (key === shownKey) return;
  const shownWidth = pages.firstElementChild?.clientWidth || pages.clientWidth || innerWidth;
  const width = Math.round(shownWidth * Math.max(devicePixelRatio, 1.5));
  const images = sizes.map(([wide, high], page) =>
    element("img", {
      alt: `Page ${page + 1} of ${sizes.length}, as it will print`,
      width: wide,
      height: high,
      loading: page === 0 || isInView(pages.children[page]) ? "eager" : "lazy",
      src: `page.png?${new URLSearchParams({ key, page, width })}`,
    }),
  );
  // The old pages stay until the new ones can be drawn.
  await Promise.allSettled(images.filter((one) => one.loading === "eager").map((one) => one.decode()));
  pages.replaceChildren(...images);
  shownKey = key;
}

function isInView(image) {
  const box = image?.getBoundingClientRect();
  return box && box.bottom > 0 && box.top < innerHeight;
}

// The answer has `response` if there is a PDF.
function fetchPdf() {
  return afterSaving(async () => {
    if (!now.ok) return { refused: ["Mend the problems first, and then it can be printed."] };
    const response = await request(address("pdf", fieldsOf(tools)));
    return response?.headers.get("Content-Type") === "application/pdf" ? { response } : answerOf(response);
  });
}

on("click", "#download", async (button) => {
  if (button.ariaBusy) return;
  button.ariaBusy = "true";
  const { response, refused } = await fetchPdf();
  if (refused) say(refused.join(" "));
  if (response) {
    const download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    const href = URL.createObjectURL(await response.blob());
    element("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  }
  button.ariaBusy = null;
});

// The PDF opens in the browser's own viewer, which prints it exactly.
async function print() {
  const unready = ["Mend the problems first, and then it can be printed."];
  const { refused } = await afterSaving(() => (now.ok ? {} : { refused: unready }));
  if (refused) return say(refused.join(" "));
  window.open(address("pdf", { ...fieldsOf(tools), inline: 1 }), "_blank", "noopener");
  say("The PDF is in a new tab. Print it at actual size, not “fit to page”.");
}
on("click", "#print", print);
addEventListener("keydown", (event) => {
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey) || !byId("print")) return;
  event.preventDefault();
  print();
});

on("click", "#zoom", (button) => {
  button.ariaPressed = String(pages.classList.toggle("large"));
  shownKey = "";
  refresh();
});
tools.addEventListener("change", ({ target }) => {
  if (target.matches("[data-ways] select")) {
    remember("ways", { ...recall("ways", {}), [target.name]: target.value });
  }
  showWays();
  refresh();
});
hear("shown", (state) => {
  showWays();
  if (state.hasChanged) refresh();
});
