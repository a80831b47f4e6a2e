// Building elements. Text is always added as text, so nothing typed can become markup.
/* exported filled, html, svg, button, row, loadScript, copyText */
"use strict";

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes Those that are undefined are left out.
 * @param {(Node | string)[]} children
 * @returns {E}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) element.setAttribute(name, String(value));
  }
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElementTagNameMap[K]}
 */
function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A button that is off keeps the keyboard's focus, which a disabled one would lose.
 * @param {string} label
 * @param {() => unknown} act
 * @param {Attributes} attributes
 * @returns {HTMLButtonElement}
 */
function button(label, act, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener(
    "click",
    () => element.getAttribute("aria-disabled") === "true" || act(),
  );
  return element;
}

/** @param {Node[]} parts */
function row(...parts) {
  return html("div", { class: "row" }, ...parts);
}

/**
 * A script tag works in a page opened from disk, where `fetch` does not.
 * @param {string} src
 * @returns {Promise<unknown>}
 */
function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(html("script", { src }), { onload, onerror }));
  });
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
