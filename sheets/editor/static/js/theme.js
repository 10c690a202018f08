// Runs before the page is drawn, so that it never flashes in the other mode.
try {
  const theme = localStorage.getItem("theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is switched off, so the system's mode holds.
}
