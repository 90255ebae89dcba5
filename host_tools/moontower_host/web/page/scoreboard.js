// Draws a sheet from the tower. portable/scoreboard/sheet.py says what is in one.

import { monsterName } from "./guestbook.js";
import { byId, make, picture } from "./parts.js";
import { RULES } from "./rulebook.js";
import { later, tr } from "./words.js";

const MARKS = { turn: ["mini/next", later("to play")], won: ["mini/crown", later("winner")] };
const GHOSTS = [later("Ghost 1"), later("Ghost 2"), later("Ghost 3"), later("Banshee")];
const SMALLEST_NAME = 0.65; // of the board's own type

let called; // a monster -> its guest's name

const name = (who) => Object.assign(make("bdi.name", called(who)), { translate: false });
const die = (face) => picture(face ? `tile/die${face}` : "tile/die_blank", face && `${face}`);

function labelled(element, role, label) {
  element.setAttribute("role", role);
  element.setAttribute("aria-label", label);
  return element;
}

function cell(value) {
  if (!value.picture) return make("td", `${value}`);
  return make(`td.token.${value.lit ? "" : "spent"}`, picture(value.picture), make("small", value.words));
}

function row({ who, cells, state, note, bar = 0 }) {
  const mark = make("span.mark", MARKS[state] && picture(MARKS[state][0], tr(MARKS[state][1])));
  const words = make("span.words", who ? name(who) : "?", " ", note && make("small", note));
  const player = make("th", make("div", mark, picture(who || "trophy"), words));
  player.scope = "row";
  const line = make(`tr.${state}`, player, cells.map(cell));
  line.dataset.picture = who;
  line.style.setProperty("--bar", `${bar}%`);
  if (state === "turn") line.setAttribute("aria-current", true);
  return line;
}

function fillTable({ columns, rows }) {
  const table = byId("scoreboard");
  const heads = [tr("Player"), ...columns].map((words) => make("th", words));
  const nobody = make("tr", make("td.nobody", picture("tile/ghost_hunt"), tr("No players yet")));
  table.replaceChildren(
    make("thead", rows.length > 0 && make("tr", heads)),
    make("tbody", rows.length ? rows.map(row) : nobody),
  );
  byId("board").style.setProperty("--rows", rows.length || 1);
  byId("board").style.setProperty("--columns", columns.length);
}

/** A long name has a line to itself where there is room, and shrinks before it is cut. */
function fitNames() {
  const names = [...byId("scoreboard").querySelectorAll(".name")];
  for (const { style } of names) style.fontSize = "";
  const board = getComputedStyle(byId("scoreboard"));
  const lines = byId("table-room").clientHeight / (names.length + 0.5) / parseFloat(board.fontSize);
  byId("scoreboard").classList.toggle("roomy", lines >= 1.85);
  const shares = names.map((each) => each.clientWidth / (each.scrollWidth || 1));
  const least = SMALLEST_NAME * parseFloat(getComputedStyle(byId("board")).fontSize);
  names.forEach(({ style }, n) => {
    if (shares[n] < 1) style.fontSize = `clamp(min(${least}px, 1em), ${0.98 * shares[n]}em, 1em)`;
  });
}

new ResizeObserver(fitNames).observe(byId("table-room"));

function moonTrack({ space, spaces, ghosts }) {
  const moons = Array.from({ length: spaces }, (_, n) => {
    const state = n + 1 === space ? "here" : n < space ? "" : "spent";
    return make(`span.${state}`, picture(`moon${Math.floor((4 * n) / (spaces - 1))}`));
  });
  const words = tr("Moon %(space)d of %(spaces)d", { space, spaces });
  const out = ghosts.map((ghost, n) => {
    const shown = [picture(ghost.picture, tr(GHOSTS[n])), make("small", ghost.words)];
    return make(`span.token.${ghost.lit ? "" : "spent"}`, shown);
  });
  return make(
    "div.moon",
    make("div.track", make("div", moons), make("small", words)),
    labelled(make("div.ghosts", out), "group", tr("Ghosts")),
  );
}

function hand({ who, duels, dice, kind, won }) {
  const faces = dice.length ? dice : Array(5).fill(0);
  const shown = make(
    `div.hand.${won ? "won" : ""}`,
    make("p", picture(who), name(who), make("b", duels)),
    make(`div.${dice.length ? "" : "spent"}`, faces.map(die)),
    make("small", won && picture("mini/crown", tr("won the duel")), kind || tr("Still to throw")),
  );
  return labelled(shown, "group", tr("Hand of %(name)s", { name: called(who) }));
}

function onTheTable({ who, dice, remark }) {
  const faces = dice.length ? dice.map((each) => picture(each.picture, each.words)) : Array(5).fill(0).map(die);
  const shown = make("div.hand.throw", picture(who), make(`div.${dice.length ? "" : "spent"}`, faces), make("p", remark));
  return labelled(shown, "group", tr("Dice of %(name)s", { name: called(who) }));
}

function branch({ who, duels, from }) {
  const face = who ? picture(who, called(who)) : make("span.spent", "?");
  const rivals = from.length > 0 && make("div.rivals", from.map(branch));
  return make("div.branch", rivals, make("div.place", face, make("b", duels)));
}

function cupStrip(rows) {
  const places = rows.map(({ who, cells }) => {
    return make("span.token", picture(who, called(who)), make("b", cells.at(-1)));
  });
  return labelled(make("div.cup", make("span.token", picture("trophy"), make("small", tr("Cup"))), places), "group", tr("Cup"));
}

export function showSheet(sheet, names) {
  const { game, title, stake, moon, hands, bracket, cup } = sheet;
  called = (who) => names[who] ?? monsterName(who);
  byId("game").replaceChildren(picture(RULES[game]?.picture ?? "tower"), title);
  byId("stake").replaceChildren(...stake.split(/\{(\w+)\}/).map((bit, n) => (n % 2 ? name(bit) : bit)));
  const scene = moon ? moonTrack(moon) : hands ? make("div.hands", hands.map(hand)) : cup && cupStrip(cup);
  byId("scene").replaceChildren(sheet.throw ? onTheTable(sheet.throw) : (scene ?? ""));
  byId("bracket").replaceChildren(bracket ? branch(bracket) : "");
  byId("bracket").hidden = !bracket;
  fillTable(sheet);
  fitNames();
}
