// The Rules sheet: the game in hand, with the others a tap away.

import { byId, make, picture } from "./parts.js";
import { RULES } from "./rulebook.js";
import { language, tr } from "./words.js";

function step([pictures, words], n) {
  return make("li", make("div", pictures.split(" ").map((name) => picture(name))), make("p", tr(words, { n })));
}

function turnTo(game, variants) {
  const { title, card, goal, steps } = RULES[game];
  byId("rules-title").textContent = tr(title);
  byId("goal").textContent = tr(goal, { n: variants[game] });
  byId("steps").replaceChildren(...steps.map((each) => step(each, variants[game])));
  byId("card").href = `cards/${card}${language() === "en" ? "" : `.${language()}`}.pdf`;
  for (const tab of byId("games").children) tab.setAttribute("aria-pressed", tab.value === game);
}

/** `sheet` is the scoreboard's. At Home, the rules open at the first game. */
export function openRules({ game, variants }) {
  const tabs = Object.entries(RULES).map(([value, rules]) => {
    const tab = make("button.pill", picture(rules.picture, tr(rules.title)));
    return Object.assign(tab, { value, title: tr(rules.title), onclick: () => turnTo(value, variants) });
  });
  byId("games").replaceChildren(...tabs);
  turnTo(game in RULES ? game : tabs[0].value, variants);
  byId("rules").showModal();
  byId("rules").scrollTop = 0;
}
