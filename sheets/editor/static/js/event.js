// An event: what each column of the sign-ups is read as, and the making of the pack.
import { act, follow } from "./actions.js";
import { byId, on, whileInView } from "./dom.js";
import { address, post } from "./server.js";

const POLL = 400;

on("change", "select[data-column]", (select) => {
  act("event/column", { ...JSON.parse(select.dataset.column), use: select.value }, select);
});
on("submit", "#pack-form", () => (byId("pack-ways").open = false));
on("click", "#pack-download", () => location.assign(address("pack-download", {})));

whileInView(async () => {
  if (byId("pack-running")) follow(await post("event/pack-progress"));
}, POLL);
