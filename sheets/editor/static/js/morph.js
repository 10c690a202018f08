// Brings part of the page up to date in place, so that focus, scrolling and typing stay as they are.
// Elements are matched by id. One with `data-keep` is the page's own, and is left alone.

// These are set by scripts, or by the user's clicks.
const OURS = new Set(["open", "aria-busy", "aria-current", "aria-activedescendant", "aria-controls"]);

// `holds` says which controls have something typed in them that must not be replaced.
export function morph(target, html, holds = () => false) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const focused = document.activeElement;
  const caret = [focused.selectionStart, focused.selectionEnd];
  const known = new Map([...target.querySelectorAll("[id]")].map((one) => [one.id, one]));
  children(target, template.content, { known, holds });
  // A field that has a value now has moved out of its fold.
  if (focused !== document.activeElement && focused.isConnected) {
    for (let fold = focused; (fold = fold.parentElement?.closest("details")); ) fold.open = true;
    focused.focus();
    if (typeof caret[0] === "number") focused.setSelectionRange(...caret);
  }
}

function children(old, fresh, job) {
  const spare = [...old.childNodes].filter((node) => !node.id);
  const pairs = [...fresh.childNodes].map((node) => {
    if (node.id) {
      const found = job.known.get(node.id);
      const fits = found?.nodeName === node.nodeName && !found.contains(old);
      return [fits ? found : null, node];
    }
    const index = spare.findIndex((one) => one.nodeName === node.nodeName);
    return [index < 0 ? null : spare.splice(index, 1)[0], node];
  });
  const kept = new Set(pairs.map(([found]) => found));
  for (const node of [...old.childNodes]) if (!kept.has(node)) node.remove();
  let next = old.firstChild;
  for (const [found, node] of pairs) {
    // A new box is filled like an old one, since a control that we know may have moved into it.
    const isBox = !found && node.firstElementChild && !node.matches("svg, select, [data-keep]");
    const placed = found ?? (isBox ? node.cloneNode() : node);
    if (next?.parentNode !== old) next = placed.parentNode === old ? placed : null;
    if (placed === next) next = next.nextSibling;
    else old.insertBefore(placed, next);
    if (placed !== node) update(placed, node, job);
  }
}

function update(old, fresh, job) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-keep")) return void (old.matches("input") && attributes(old, fresh));
  const isControl = old.matches("input, textarea, select, [role=slider]");
  const isHeld = isControl && job.holds(old);
  if (isHeld && old.matches("[role=slider]")) return void (old.dataset.seen = fresh.dataset.seen);
  const typed = { value: old.value, checked: old.checked };
  const wanted = isHeld ? typed : { value: fresh.value, checked: fresh.checked };
  attributes(old, fresh);
  if (!old.isEqualNode(fresh) || old.querySelector("input, textarea, select")) {
    children(old, fresh, job);
  }
  if (isControl && old.type !== "file") {
    if (old.value !== wanted.value) old.value = wanted.value;
    if (old.checked !== wanted.checked) old.checked = wanted.checked;
  }
}

function attributes(old, fresh) {
  const isOurs = (name) => OURS.has(name) || (name === "aria-expanded" && old.matches("input[aria-expanded]"));
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isOurs(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value && !isOurs(name)) old.setAttribute(name, value);
  }
}
