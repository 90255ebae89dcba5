// The page's texts, in the tower's language. moontower/words/__init__.py explains the marks.

import catalogues from "./catalogues.js";

/** @typedef {Record<string, string | number>} Places */

const SETTING = "moontower-language";
const ATTRIBUTES = ["aria-label", "title", "alt", "placeholder"];

let current = "en";
/** @type {(() => void)[]} */
const redraws = [];

/** The language in use, such as "fr". */
export const language = () => current;

/**
 * Calls `redraw` whenever the language has changed.
 * @param {() => void} redraw
 */
export function onLanguage(redraw) {
  redraws.push(redraw);
}

/**
 * Marks a text in a table, and leaves it English for `tr` or `trc`.
 * @type {(text: string, context?: string) => string}
 */
export const later = (text) => text;

/**
 * `text`, with its "%(name)s" places filled.
 * @type {(text: string, places?: Places) => string}
 */
export const tr = (text, places) => trc("", text, places);

/**
 * The same for words with several meanings. `context` says which this is.
 * @type {(context: string, text: string, places?: Places) => string}
 */
export const trc = (context, text, places) =>
  filled(catalogues[current].texts[`${context}|${text}`]?.[0] ?? text, places);

/**
 * The form that goes with the number `n`, which also fills any "%(n)d".
 * @type {(one: string, many: string, n: number, places?: Places) => string}
 */
export const trn = (one, many, n, places) => {
  const { texts, plurals } = catalogues[current];
  const form = Number(plurals[n < plurals.length ? Math.abs(n) : 100 + (n % 100)]);
  return filled(texts[`|${one}`]?.[form] ?? (n === 1 ? one : many), { n, ...places });
};

/** @type {(text: string, places?: Places) => string} */
const filled = (text, places = {}) =>
  text.replace(/%\((\w+)\)[sd]/g, (place, name) => `${places[name] ?? place}`);

/**
 * Has a text or an attribute of the HTML follow the language, until a script changes it.
 * @param {Node | null} node
 */
function keepTranslated(node) {
  const english = node?.nodeValue ?? "";
  const text = english.trim().replace(/\s+/g, " ");
  let shown = english;
  if (!node || !text) return;
  onLanguage(() => {
    if (node.nodeValue !== shown) return;
    shown = english.replace(english.trim(), () => tr(text));
    node.nodeValue = shown;
  });
}

/** @param {Element} element */
function findTexts(element) {
  if (element.getAttribute("translate") === "no") return;
  for (const name of ATTRIBUTES) keepTranslated(element.getAttributeNode(name));
  for (const child of element.childNodes) {
    if (child instanceof Element) findTexts(child);
    else if (child instanceof Text) keepTranslated(child);
  }
}

findTexts(document.documentElement);

/** @param {string} code */
function use(code) {
  if (code === current || !Object.hasOwn(catalogues, code)) return;
  current = code;
  document.documentElement.lang = code;
  for (const redraw of redraws) redraw();
}

/**
 * Two buttons, each in its own language, so that anybody can read one of them.
 * @param {string} wanted
 * @param {(code: string) => void} choose
 */
function offer(wanted, choose) {
  const dialog = Object.assign(document.createElement("dialog"), { id: "languages" });
  const row = Object.assign(document.createElement("div"), { className: "row" });
  for (const code of [wanted, current]) {
    const button = Object.assign(document.createElement("button"), {
      className: "pill",
      lang: code,
      textContent: catalogues[code].name,
      onclick: () => {
        dialog.remove();
        if (code !== current) choose(code);
      },
    });
    row.append(button);
  }
  dialog.translate = false;
  dialog.ariaLabel = `${catalogues[wanted].name}, ${catalogues[current].name}`;
  dialog.append(row);
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Begins in the language of the last visit. Returns what to call with the tower's own, which on a
 * first visit offers the browser's, unless the tower's is `fixed`.
 * @param {(code: string) => void} choose sets the tower's language
 * @returns {(code: string, fixed?: boolean) => void}
 */
export function followLanguage(choose) {
  let first = true;
  try {
    const last = localStorage.getItem(SETTING);
    first = !last;
    use(last ?? current);
  } catch {} // storage is refused, so every visit is a first
  return (code, fixed) => {
    use(code);
    const codes = navigator.languages.map((tag) => tag.split("-")[0]);
    const wanted = codes.find((each) => Object.hasOwn(catalogues, each));
    if (first && !fixed && wanted && wanted !== current) offer(wanted, choose);
    first = false;
    try {
      localStorage.setItem(SETTING, current);
    } catch {} // it lasts for this visit
  };
}
