// The party view: beside the tower where there is room, and otherwise a sheet of its own.

import { GUESTS, follow, guestbook, monsterName, names } from "./guestbook.js";
import { offerGuestbook, openNames, openPastGames } from "./guests.js";
import { byId } from "./parts.js";
import { openRules } from "./rules.js";
import { showSheet } from "./scoreboard.js";
import { later, onLanguage, tr } from "./words.js";

const UNSAVED = later("Names and results are not being kept: storage is full or refused.");

let sheet = null; // the latest from the tower

const playing = () => sheet?.rows.map(({ who }) => who) ?? [];
const draw = () => sheet && showSheet(sheet, names());

/** `tower` is the one that it comes from. */
export function onSheet(news, tower) {
  sheet = news;
  follow(sheet.results ?? {}, tower);
  draw();
}

/** `text` with each guest's name in place of their monster's. */
export function withNames(text) {
  // Elsewhere a cat or a witch may be a face of a die.
  if (!sheet?.game || sheet.game === "just_dice") return text;
  const called = names();
  const guests = new Map(GUESTS.map((who) => [monsterName(who).toLowerCase(), called[who]]));
  const monsters = new RegExp(`(^|\\P{L})(${[...guests.keys()].join("|")})(?!\\p{L})`, "giu");
  return text.replace(monsters, (_, before, who) => before + (guests.get(who.toLowerCase()) ?? who));
}

export function placeParty(beside) {
  if (beside) byId("scores").close();
  byId(beside ? "beside" : "scores").append(byId("party"));
}

export function offerParty(warn) {
  offerGuestbook();
  guestbook.addEventListener("change", draw);
  onLanguage(draw);
  guestbook.addEventListener("unsaved", () => warn(tr(UNSAVED)));
  for (const id of ["open-rules", "party-rules"]) byId(id).onclick = () => sheet && openRules(sheet);
  byId("open-names").onclick = () => openNames(playing());
  byId("open-past").onclick = openPastGames;
  byId("close-scores").onclick = () => byId("scores").close();
}
