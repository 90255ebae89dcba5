// The Names and Past games sheets.

import * as book from "./guestbook.js";
import { byId, make, picture } from "./parts.js";
import { RULES } from "./rulebook.js";
import { language, tr } from "./words.js";

const WHEN = { dateStyle: "medium", timeStyle: "short" };

function field(who, name) {
  const input = make("input");
  Object.assign(input, { value: name, placeholder: book.monsterName(who), dir: "auto" });
  Object.assign(input, { autocomplete: "off", spellcheck: false, translate: false });
  input.setAttribute("aria-label", tr("Name for %(name)s", { name: book.monsterName(who) }));
  input.addEventListener("input", ({ isComposing }) => {
    const fitting = book.shorten(input.value);
    if (fitting !== input.value && !isComposing) input.value = fitting;
    book.rename(who, input.value);
  });
  input.addEventListener("keydown", ({ key, isComposing }) => {
    if (key === "Enter" && !isComposing) input.parentNode.nextSibling?.control.focus();
  });
  return make("label", picture(who), input);
}

/** The monsters who are `playing` come first. */
export function openNames(playing) {
  const names = book.names();
  const order = [...new Set([...playing, ...book.GUESTS])].filter((who) => book.GUESTS.includes(who));
  byId("fields").replaceChildren(...order.map((who) => field(who, names[who] ?? "")));
  byId("names").showModal();
}

function pastGame({ game, date, title, players }) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const time = make("time", new Date(date).toLocaleString(locale, WHEN));
  time.dateTime = date;
  const results = players.map(({ who, name, score, won, note }) => {
    const called = make("bdi.name", name || book.monsterName(who));
    const crown = won && picture("mini/crown", tr("winner"));
    const result = [make("b", score), crown, note && make("small", ` ${note}`)];
    return make(`span.${won ? "won" : ""}`, picture(`tile/${who}`), called, " ", result);
  });
  return make("li", make("h3", RULES[game]?.title ? tr(RULES[game].title) : title, " ", time), make("p", results));
}

function listGames() {
  const games = book.games();
  byId("results").replaceChildren(...games.map(pastGame));
  byId("no-results").hidden = games.length > 0;
}

export function openPastGames() {
  listGames();
  byId("past").showModal();
}

/** Does `change`, says `words` at the foot of the open sheet, and offers Undo until it closes. */
function undoable(words, change, refresh) {
  const before = book.exported();
  change();
  const undo = make("button.pill", tr("Undo"));
  undo.addEventListener("click", () => {
    book.adopt(before);
    refresh();
    tell();
  });
  refresh();
  tell(words, undo);
}

function tell(...words) {
  document.querySelector("dialog[open] .told")?.replaceChildren(...words);
}

function refillFields() {
  const names = book.names();
  for (const label of byId("fields").children) {
    label.control.value = names[label.firstChild.dataset.picture] ?? "";
  }
}

function exportFile() {
  const text = book.exported();
  if (!text) return tell(tr("There are no names or results to export yet."));
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(make("a"), { href, download: book.FILE }).click();
  tell(tr("Exported as %(file)s.", { file: book.FILE }));
}

async function importFile({ target }) {
  const [file] = target.files;
  if (!file) return;
  try {
    const text = await file.slice(0, 1 << 20).text();
    undoable(tr("Imported %(things)s.", { things: book.describe(text) }), () => book.adopt(text), listGames);
  } catch (error) {
    tell(tr("Cannot import %(file)s: %(cause)s. Nothing was changed.", { file: file.name, cause: error.message }));
  }
  target.value = ""; // so that the same file can be chosen again
}

export function offerGuestbook() {
  book.guestbook.addEventListener("change", () => byId("past").open && listGames());
  byId("clear-names").onclick = () => undoable(tr("Names cleared."), book.clearNames, refillFields);
  byId("clear-games").onclick = () => undoable(tr("Past games cleared."), book.clearGames, listGames);
  for (const told of document.querySelectorAll(".told")) {
    told.closest("dialog").addEventListener("close", () => told.replaceChildren());
  }
  // A site's own Export puts the same file in its zip, beside the saves.
  byId("party-files").hidden = Boolean(byId("export"));
  byId("export-party").onclick = exportFile;
  byId("import-party").onclick = () => byId("party-file").click();
  byId("party-file").onchange = importFile;
}
