// The page's texts, in the tower's language. CONTRIBUTING.md says how to mark one.

/** @typedef {Record<string, string | number>} Places */

/**
 * Marks a text in a table, and leaves it English for `tr` or `trc`.
 * @type {(text: string, context?: string) => string}
 */
export const later = (text) => text;

/**
 * `text`, with its "%(name)s" places filled.
 * @param {string} text
 * @param {Places} places
 */
export function tr(text, places = {}) {
  return text.replace(/%\((\w+)\)[sd]/g, (place, name) => `${places[name] ?? place}`);
}

/** @type {(context: string, text: string, places?: Places) => string} */
export const trc = (_context, text, places) => tr(text, places);

/** @type {(one: string, many: string, n: number, places?: Places) => string} */
export const trn = (one, many, n, places) => tr(n === 1 ? one : many, { n, ...places });

/** The language in use, such as "fr". */
export const language = () => document.documentElement.lang;

/**
 * Calls `redraw` whenever the language has changed.
 * @param {() => void} redraw
 */
export function onLanguage(redraw) {
  addEventListener("moontower-language", redraw);
}
