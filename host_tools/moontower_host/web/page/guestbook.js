// Guests' names and the last twenty results. They stay in this browser, and travel in Export.

import { reconcile } from "./past.js";
import { later, tr, trn } from "./words.js";

export const FILE = "party.json";
export const GUESTS = ["witch", "vampire", "frank", "mummy", "werewolf", "bones", "jack", "cat"];
/** Fires "change", and "unsaved" if the browser will not keep that change. */
export const guestbook = new EventTarget();

const KEY = `moontower-party ${location.pathname.replace(/[^/]*$/, "")}`; // a host may have several
const FORMAT = 1;
const MOST_GAMES = 20;
const MOST_BYTES = 250_000;
const SPARE_GAMES = 2; // to move up when Back takes a result away
const LONGEST_NAME = 40; // in characters as a reader counts them, so an emoji is one
const LONGEST_NAME_UNITS = 600; // or one letter could have any number of accents
const MONSTERS = [...GUESTS, "phantom"];
const NAMES = [
  later("Witch"), later("Vampire"), later("Frank"), later("Mummy"), later("Werewolf"),
  later("Bones"), later("Jack"), later("Cat"), later("Phantom"),
];

let unsaved = null; // the book's text, for as long as storage refuses it

/** As many whole characters of `text` as a name may have. */
export function shorten(text) {
  const characters = [...new Intl.Segmenter().segment(text.slice(0, 2 * LONGEST_NAME_UNITS))];
  const fits = ({ index, segment }, n) => n < LONGEST_NAME && index + segment.length <= LONGEST_NAME_UNITS;
  return characters.filter(fits).map(({ segment }) => segment).join("");
}

const clip = (text) => shorten(text.replace(/\s+/g, " ").trim());
const isText = (value) => typeof value === "string";
const isPlayer = (player) => MONSTERS.includes(player?.who) && [player.name, player.score].every(isText);

function isGame(game) {
  const { date, title, players } = game ?? {};
  if (![date, title].every(isText) || Number.isNaN(Date.parse(date))) return false;
  return Array.isArray(players) && players.length <= MONSTERS.length && players.every(isPlayer);
}

/** The names and games in a file's text. Throws an Error that gives the cause if it is unfit. */
function parse(text) {
  if (!/^\s*\{.*"(format|names|games)"/s.test(text)) {
    throw new Error(tr("it is not a file of names and past games, as Export makes"));
  }
  if (text.length > MOST_BYTES) throw new Error(tr("%(file)s is far too large", { file: FILE }));
  let found;
  try {
    found = JSON.parse(text);
  } catch {} // refused below
  if (found?.format > FORMAT) throw new Error(tr("%(file)s is from a newer Moontower", { file: FILE }));
  const { names, games } = found ?? {};
  if (!names || !Array.isArray(games) || !games.every(isGame)) {
    throw new Error(tr("%(file)s is damaged", { file: FILE }));
  }
  const named = GUESTS.filter((who) => isText(names[who]) && clip(names[who]));
  return {
    names: Object.fromEntries(named.map((who) => [who, clip(names[who])])),
    games: games.slice(0, MOST_GAMES + SPARE_GAMES),
  };
}

// Read afresh each time, because the tabs of `moontower play` share one book.
function open() {
  try {
    const text = unsaved ?? localStorage.getItem(KEY);
    return { ...parse(text), trails: JSON.parse(text).trails ?? {} };
  } catch {
    return { names: {}, games: [], trails: {} }; // there is none yet, or storage is refused
  }
}

function edit(change) {
  const book = open();
  const before = JSON.stringify(book);
  change(book);
  if (JSON.stringify(book) === before) return;
  unsaved = JSON.stringify({ format: FORMAT, ...book });
  try {
    localStorage.setItem(KEY, unsaved);
    unsaved = null;
  } catch {
    guestbook.dispatchEvent(new Event("unsaved"));
  }
  guestbook.dispatchEvent(new Event("change"));
}

addEventListener("storage", ({ key }) => key === KEY && guestbook.dispatchEvent(new Event("change")));

export const monsterName = (who) => tr(NAMES[MONSTERS.indexOf(who)]);
export const names = () => open().names;
export const games = () => open().games.slice(0, MOST_GAMES);
export const rename = (who, name) => edit((book) => (book.names[who] = clip(name)));
export const clearNames = () => edit((book) => (book.names = {}));
export const clearGames = () => edit((book) => (book.games = []));

/** Brings the games up to date with a sheet's `results`. */
export function follow(results, tower) {
  edit((book) => {
    for (const [game, result] of Object.entries(results)) reconcile(book, tower, game, result);
    book.games.splice(MOST_GAMES + SPARE_GAMES);
  });
}

/** The text of FILE, or nothing if there is nothing to keep. */
export function exported() {
  const { names, games } = open();
  if (!games.length && !Object.keys(names).length) return "";
  return JSON.stringify({ format: FORMAT, names, games }, null, 1);
}

/** What a file's text holds, in a line. Throws as `parse` does. */
export function describe(text) {
  const { names, games } = parse(text);
  const named = trn("%(n)d name", "%(n)d names", Object.keys(names).length);
  const played = trn("%(n)d past game", "%(n)d past games", Math.min(games.length, MOST_GAMES));
  return tr("%(names)s and %(games)s", { names: named, games: played });
}

/** Replaces the names and games with those in a file's text, or with none. */
export function adopt(text) {
  const found = text ? parse(text) : { names: {}, games: [] };
  edit((book) => Object.assign(book, found));
}

/** For a site's Export and Import, which carry it beside the saves. */
export const partyFile = {
  name: FILE,
  read: exported,
  describe,
  write: adopt,
  /** A board's saves are being replaced. Their games ended elsewhere, and Back took none away. */
  forget: (board = "own") => edit((book) => delete book.trails[board]),
};
