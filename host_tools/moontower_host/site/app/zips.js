// Saves as the zip of `moontower backup`. It finds them in a zip by the rules of backups.py.

import { strFromU8, strToU8, unzipSync, zipSync } from "./fflate.js";
import { handOver } from "./hand-over.js";
import { fromHex, isHex, toHex } from "./hex.js";
import { tr } from "./words.js";

const SAVES = "saves/";
// A slot is a few hundred bytes, and every start of the site reads them all.
const MOST_SLOT_BYTES = 16 << 10;
const MOST_BYTES = 256 << 10;
const MOST_ZIP_BYTES = 64 << 20;
const MOST_ENTRIES = 5000;
// Any name, because a later Moontower may have more games.
const ANY_SLOT = /^saves\/\w+\.[ab]$/i;
// What macOS, Windows and editors leave in a folder. The dot also covers "..".
const LITTER = /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini|.*(~|:Zone\.Identifier|[\0-\x1f].*))$/is;

/** Its message says why a file is not a backup. */
export class Unfit extends Error {}

/** Why `unpack` threw this error, as a sentence. */
export const whyUnfit = (error) =>
  error instanceof Unfit
    ? error.message
    : tr("It is damaged or cut short, and is not a zip file that can be read.");

export const noSaves = () =>
  new Unfit(tr("This zip is not a Moontower backup: it holds no readable save."));
const tooLarge = () => new Unfit(tr("It is far too large for a backup."));

/** fflate does not look at the flag, in the zip's list of files, that says so. */
function hasPassword(zip) {
  for (let at = zip.indexOf(0x50); at >= 0; at = zip.indexOf(0x50, at + 1)) {
    if (zip[at + 1] === 0x4b && zip[at + 2] === 1 && zip[at + 3] === 2 && zip[at + 8] & 1) return true;
  }
  return false;
}

const partsOf = (name) => name.split(/[/\\]/).filter((part) => part && part !== ".");
const isSave = (path, bytes) => ANY_SLOT.test(path) && bytes <= MOST_SLOT_BYTES;

/** The saves among a tower's files, as a Map of path -> hex. */
export const savesIn = (files) =>
  new Map([...files].filter(([path, hex]) => isHex(hex) && isSave(path, hex.length / 2)).sort());

/** The files in a zip, without litter. */
function listFiles(zip) {
  const files = [];
  let entries = 0;
  const filter = ({ name, size, originalSize }) => {
    if (++entries > MOST_ENTRIES) throw new Unfit(tr("It holds far too many files."));
    const parts = partsOf(name);
    if (!/[^/\\]$/.test(name) || !parts.length || LITTER.test(parts.at(-1))) return;
    const [folder, leaf] = [parts.slice(0, -1).join("/"), parts.at(-1)];
    files.push({ name, folder, leaf, bytes: Math.max(size, originalSize) });
  };
  unzipSync(zip, { filter });
  return files;
}

/** The one folder that holds `slots`, which are names like vault.a. */
function findFolder(files, slots) {
  const found = files.filter(({ leaf }) => slots.includes(leaf.toLowerCase()));
  const [first, second] = new Set(found.map(({ folder }) => folder));
  if (second !== undefined) {
    throw new Unfit(
      tr("It holds two sets of saves, in “%(first)s/” and “%(second)s/”. Zip only the one that you want.", { first, second }),
    );
  }
  if (found.some(({ bytes }) => bytes > MOST_SLOT_BYTES)) throw tooLarge();
  if (first !== undefined) return first;
  const inner = files.find(({ leaf }) => /\.zip$/i.test(leaf));
  if (!inner) throw noSaves();
  throw new Unfit(tr("It holds another zip. Unpack it, and choose “%(name)s”.", { name: inner.leaf }));
}

/**
 * Returns `saves`, a Map of path -> hex; `extra`, the text of the file named `extraName` if that
 * is with them; and `leftOut`, the names of all other files.
 */
export async function unpack(file, slots, extraName) {
  if ((await file.slice(0, 2).text()) !== "PK") {
    throw new Unfit(tr("It is not a Moontower backup: it is not a zip file, as Export makes."));
  }
  if (file.size > MOST_ZIP_BYTES) throw tooLarge();
  const zip = new Uint8Array(await file.arrayBuffer());
  if (hasPassword(zip)) {
    throw new Unfit(tr("It has a password. Unpack it, and zip it again without one."));
  }
  const files = listFiles(zip);
  const home = findFolder(files, slots);
  const near = [home, partsOf(home).slice(0, -1).join("/")];

  const wanted = new Map(); // a path on the tower, or `extraName` -> its name in the zip
  const leftOut = [];
  let size = 0;
  for (const { name, folder, leaf, bytes } of files) {
    const isExtra = leaf.toLowerCase() === extraName && near.includes(folder);
    const slot = SAVES + (slots.includes(leaf.toLowerCase()) ? leaf.toLowerCase() : leaf);
    const place = isExtra ? extraName : folder === home && isSave(slot, bytes) && slot;
    if (wanted.has(place)) {
      throw new Unfit(tr("It holds two sets of saves: “%(name)s” is in it twice.", { name: place }));
    }
    if (place) wanted.set(place, name);
    else leftOut.push(name);
    if (place && (size += bytes) > MOST_BYTES) throw tooLarge();
  }

  const names = new Set(wanted.values());
  const found = unzipSync(zip, { filter: ({ name }) => names.has(name) });
  const extra = wanted.has(extraName) ? strFromU8(found[wanted.get(extraName)]) : undefined;
  wanted.delete(extraName);
  const saves = new Map([...wanted].map(([place, name]) => [place, toHex(found[name])]));
  return { saves, extra, leftOut };
}

/** `texts`, by name, go beside the saves' folder, where a restore onto a Pico passes them over. */
export function pack(saves, texts = {}) {
  const files = [...saves].map(([path, hex]) => [path, fromHex(hex)]);
  files.push(...Object.entries(texts).map(([name, text]) => [name, strToU8(text)]));
  return zipSync(Object.fromEntries(files));
}

/** Hands the player a zip. Resolves to its name, or to nothing if they turn it down. */
export async function give(zip, stem) {
  const name = `${stem}-${new Date().toLocaleDateString("sv")}.zip`; // as 2026-10-31
  return (await handOver(new File([zip], name, { type: "application/zip" }))) ? name : "";
}
