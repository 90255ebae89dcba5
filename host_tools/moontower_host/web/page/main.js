// Shows what the tower reports. No rule of any game is in the page.

import { listen } from "./buttons.js";
import { showFollowing } from "./following.js";
import { partyFile } from "./guestbook.js";
import { neopixels } from "./lights.js";
import { connect } from "./link.js";
import { byId } from "./parts.js";
import { offerParty, onSheet, placeParty, withNames } from "./party.js";
import { Piezo } from "./piezo.js";
import { keyUnder, oled } from "./screen.js";
import { offerShake } from "./shake.js";
import { offerViews, stayAwake } from "./view.js";
import { Voice } from "./voice.js";
import { followLanguage, onLanguage, tr } from "./words.js";

const CALM_MS = 1000;
const REMARK_MS = 5000;

const buttons = [...document.querySelectorAll("[data-button]")];
const keys = [...byId("keys").children];
const showFrame = oled(byId("screen"));
const piezo = new Piezo();
const voice = new Voice(byId("voice"), remark, withNames);
const calm = matchMedia("(prefers-reduced-motion: reduce)");

const tower = {}; // the latest of everything reported
let showLights = () => {};
let calmTimer = null;

function write(id, text) {
  // Writing the same words again would make a screen reader repeat them.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function remark(text) {
  write("warning", text);
  setTimeout(() => write("warning", tower.warning ?? ""), REMARK_MS);
}

function paint() {
  clearTimeout(calmTimer);
  calmTimer = null;
  showFrame(tower.frame);
  showLights(tower.leds);
}

function layOut(layout) {
  keys.forEach((key, n) => key.style.setProperty("--centre", layout.centres[n]));
  showLights = neopixels(layout, keys, byId("slits"), byId("moon"));
}

function nameKeys(labels) {
  keys.forEach((key, n) => {
    key.setAttribute("aria-label", `${n + 1}: ${labels[n] || tr("nothing")}`);
    key.setAttribute("aria-disabled", !labels[n]);
    key.title = labels[n];
  });
}

function pictureAt(event) {
  const index = tower.tops ? keyUnder(event, tower.layout.centres, tower.tops) : -1;
  return keys[index]?.dataset.button;
}

function onNews(news) {
  Object.assign(tower, news);
  if ("plugged" in news) tower.following = ""; // only the page's own tower says that
  if (news.language) onTowerLanguage(news.language, Boolean(tower.following));
  if (news.layout) {
    document.body.dataset.link = "live";
    layOut(news.layout);
  }
  if (news.tones) piezo.play(news.tones);
  if (news.keys) nameKeys(news.keys);
  if (news.down) {
    for (const button of buttons) {
      button.classList.toggle("down", news.down.includes(button.dataset.button));
    }
  }
  if ("plugged" in news || "following" in news) showLink();
  if ("throwing" in news) document.body.classList.toggle("throwing", news.throwing);
  if ("pressed" in news) {
    voice.interrupt();
    stayAwake();
  }
  if ("warning" in news) write("warning", news.warning);
  if (news.scoreboard) onSheet(news.scoreboard, tower);
  if ("text" in news) write("words", news.text);
  if ("spoken" in news) voice.read(news.spoken);

  // With reduced motion, a result shows at once and what moves shows as a still a second.
  if (news.text || "plugged" in news) paint();
  else if (news.frame || news.leds) {
    if (calm.matches) calmTimer ??= setTimeout(paint, CALM_MS);
    else paint();
  }
}

/** What stands between the page and a game, if anything does. */
function showLink() {
  const unplugged = !tower.following && tower.plugged === false;
  document.body.classList.toggle("unplugged", unplugged);
  const [text, ...mend] = showFollowing(tower.following, tower.upgrade);
  notice(unplugged ? tr("Unplugged. Plug it back in to carry on.") : text, ...mend);
}

/** Covers the screen with `text`. `mend` is the label of a button that does `action`. */
function notice(text, mend = "", action = () => location.reload()) {
  byId("mend").onclick = action;
  write("notice", text);
  write("mend", mend);
  byId("mend").hidden = !mend;
}

function onLost(text, mend) {
  document.body.dataset.link = "lost";
  notice(text, mend);
  piezo.hush();
  voice.hush();
  clearTimeout(calmTimer);
  showLights([]);
  for (const button of buttons) button.classList.remove("down");
}

offerViews(byId("fill"), byId("open-scores"), byId("scores"), placeParty);
offerParty(remark);
stayAwake();
onLanguage(() => {
  if (tower.keys) nameKeys(tower.keys);
  if (document.body.dataset.link === "live") showLink();
});
const onTowerLanguage = followLanguage((language) => send({ language }));
const send = connect({ onNews, onLost, extra: partyFile });
listen(buttons, byId("screen"), pictureAt, (message) => {
  if (tower.following) return;
  if (message.down) voice.interrupt();
  send(message);
});

offerShake(
  byId("shake"),
  () => {
    stayAwake();
    byId("roll").click();
  },
  (text) => {
    byId("more").close(); // it would dim the warning
    remark(text);
  },
);

const onClick = (id, action) => byId(id).addEventListener("click", action);
onClick("plug", () => send({ plugged: false }));
onClick("replug", () => send({ plugged: true }));
onClick("open-more", () => byId("more").showModal());
for (const [id, message] of [
  ["self-test", { self_test: true }],
  ["walk-up", { motion: true }],
]) {
  onClick(id, () => {
    byId("more").close();
    send(message);
  });
}

// Browsers differ in which of these counts as the player's permission.
for (const gesture of ["pointerdown", "pointerup", "keydown", "click"]) {
  addEventListener(gesture, () => {
    piezo.allow();
    stayAwake();
  });
}
addEventListener("pointerup", () => voice.allow());
document.addEventListener("visibilitychange", () => {
  piezo.hush();
  voice.hush();
  if (!document.hidden) piezo.revive();
});
