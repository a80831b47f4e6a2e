// The reader's choice of light or dark, applied before the page is first drawn.
/* exported toggleTheme */
"use strict";

try {
  document.documentElement.dataset.theme = localStorage.getItem("lecciones-tema") ?? "";
} catch {
  // With storage turned off, the system's theme is used.
}

function toggleTheme() {
  const isDark = getComputedStyle(document.documentElement).colorScheme === "dark";
  const theme = isDark ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem("lecciones-tema", theme);
  } catch {
    // The choice then lasts for this page.
  }
}
