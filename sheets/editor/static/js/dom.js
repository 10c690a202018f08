// Small helpers for elements, events and the browser's storage.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Listens on the whole document, so that it holds for elements that come later.
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}

export const emit = (name, detail) => document.dispatchEvent(new CustomEvent(name, { detail }));
export const hear = (name, handle) => document.addEventListener(name, (e) => handle(e.detail));
export const newId = () => crypto.randomUUID();

export function recall(key, otherwise) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

// Says whether it could be kept. Nothing forgets the key.
export function remember(key, value) {
  try {
    if (value === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

// Runs a job again and again while the page is in view, and at once on coming back to it.
export function whileInView(job, milliseconds) {
  let running = false;
  async function run() {
    if (running || document.hidden) return;
    running = true;
    try {
      await job();
    } finally {
      running = false;
    }
  }
  setInterval(run, milliseconds);
  addEventListener("focus", run);
  addEventListener("pageshow", (event) => event.persisted && run());
  document.addEventListener("visibilitychange", run);
}
