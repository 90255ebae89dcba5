// What the page says while it follows a real tower. portable/following.py has most of the states.

import { later, tr } from "./words.js";

/** @type {Record<string, string>} */
const TROUBLES = {
  looking: later("Looking for your tower…"),
  lost: later("Your tower has lost its cable or its power. This page will find it again."),
  busy: later("Another program has your tower’s port. Close it, and plug the tower in again."),
  silent: later("Your tower does not answer. It may have an older Moontower, or none."),
  other_build: later("Your tower has another version of Moontower than this page."),
};
const OUTDATED = ["silent", "other_build"];

/**
 * Dresses the page, and returns any words to cover the screen with, and a button's label and action.
 * @param {string} [state] nothing while the page has its own tower
 * @param {() => void} [upgrade] where the page can do that itself
 * @returns {[string] | [string, string, () => void]}
 */
export function showFollowing(state = "", upgrade = undefined) {
  document.body.classList.toggle("following", Boolean(state));
  const text = state in TROUBLES ? tr(TROUBLES[state]) : "";
  if (!OUTDATED.includes(state)) return [text];
  if (upgrade) return [text, tr("Upgrade it"), upgrade];
  const how = tr("To upgrade it, stop “moontower watch” and run “moontower flash”.");
  return [`${text}\n${how}`];
}
