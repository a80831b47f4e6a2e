// Search over the sections of every lesson, with or without accents.
"use strict";

const MOST_RESULTS = 20;

/**
 * Lower case and no accents. The length stays, so a match's place serves for the original too.
 * @param {string} text
 * @returns {string}
 */
function folded(text) {
  return text.replace(/[^ -~]/g, (letter) => letter.normalize("NFD").charAt(0)).toLowerCase();
}

/**
 * The sections with every word, those that have them in the title or oftener first.
 * @param {string[]} words
 * @returns {Section[]}
 */
function sectionsWith(words) {
  const scored = searchIndex.map((section) => {
    const [title, text] = [folded(section.title), folded(section.text)];
    const counts = words.map(
      (word) => (title.includes(word) ? 20 : 0) + text.split(word).length - 1,
    );
    return { section, score: Math.min(...counts) };
  });
  return scored
    .filter((it) => it.score > 0)
    .sort((a, b) => b.score - a.score)
    .map((it) => it.section);
}

/**
 * @param {Section} section
 * @param {string} word
 * @returns {HTMLElement}
 */
function searchResult({ link, page, title, text }, word) {
  const at = folded(text).indexOf(word);
  const [start, end] = at < 0 ? [0, 0] : [at, at + word.length];
  const before = text.slice(Math.max(0, start - 60), start).replace(/^\S* /, "… ");
  const after = text.slice(end, end + 100).replace(/ \S*$/, " …");
  const snippet = html("p", {}, before, html("mark", {}, text.slice(start, end)), after);
  return html(
    "li",
    {},
    html("a", { href: link }, page === title ? page : `${page} › ${title}`),
    snippet,
  );
}

function addSearch() {
  const input = html("input", {
    type: "search",
    "aria-label": "Buscar en el curso",
    placeholder: "Buscar en el curso",
  });
  const [status, results] = [html("p", { role: "status" }), html("ol")];
  /** @type {HTMLElement} */
  const top = row(
    input,
    button("Cerrar", () => dialog.close()),
  );
  const dialog = html(
    "dialog",
    { class: "search", "aria-label": "Búsqueda" },
    top,
    status,
    results,
  );
  /** @type {Promise<unknown> | undefined} */
  let loading;

  input.addEventListener("input", async () => {
    await (loading ??= loadScript("search-index.js"));
    const words = folded(input.value.normalize()).split(/\s+/).filter(Boolean);
    const found = words.length > 0 ? sectionsWith(words) : [];
    const tally =
      ["No hay resultados.", "1 resultado."][found.length] ?? `${found.length} resultados.`;
    status.textContent = words.length > 0 ? tally : "";
    results.replaceChildren(
      ...found.slice(0, MOST_RESULTS).map((it) => searchResult(it, words[0])),
    );
  });
  results.addEventListener(
    "click",
    (event) => event.target instanceof HTMLAnchorElement && dialog.close(),
  );
  document.body.append(dialog);
  document.querySelector(".tools")?.prepend(button("Buscar", () => dialog.showModal()));
}

addSearch();
