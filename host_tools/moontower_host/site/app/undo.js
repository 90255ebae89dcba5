// Imports that can be taken back. The games that one replaces are stored in the same transaction
// as the new ones, so the browser never has the one without the other.

import { savesIn } from "./zips.js";

const RECORD = "undo.json";
const DEEPEST = 5;

/** The sets of games that Undo and Redo would bring back, the next one last. */
export const waiting = (storage) =>
  JSON.parse(storage.files.get(RECORD) ?? '{"undo": [], "redo": []}');

/** `backup` is what `unpack` gives, and `extra` the page's own file. Commit `storage` afterwards. */
export function importBackup(storage, backup, extra) {
  swap(storage, backup, extra, { ...waiting(storage), redo: [] }, "undo");
}

/** `way` is "undo" or "redo". What has been played meanwhile goes to the other. */
export function bringBack(storage, way, extra) {
  const piles = waiting(storage);
  swap(storage, piles[way].pop(), extra, piles, way === "undo" ? "redo" : "undo");
}

function swap(storage, next, extra, piles, onto) {
  // A real tower's backup has no such file, and leaves the page's as it is.
  const changesExtra = extra && next.extra !== undefined;
  const now = { saves: [...savesIn(storage.files)], extra: changesExtra ? extra.read() : undefined };
  piles[onto] = [...piles[onto], now].slice(-DEEPEST);
  storage.replace(new Map([...next.saves, [RECORD, JSON.stringify(piles)]]));
  extra?.forget();
  if (changesExtra) extra.write(next.extra);
}
