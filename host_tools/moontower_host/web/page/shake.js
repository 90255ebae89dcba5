// Shaking the phone presses Roll, where its owner has switched that on.

import { later, tr } from "./words.js";

const SETTING = "moontower-shake";
const REFUSED = later("This browser does not let the page feel a shake.");
const JOLT = 11; // m/s², apart from gravity
const JOLTS = 3; // to and fro and back, which setting a phone down is not
const GAP_MS = [50, 500]; // between them: a knock rings faster, and a longer rest ends the shake
const GRAVITY_MS = 400; // how slowly the idea of "down" follows the phone

/** Returns a listener for devicemotion, which calls `shaken` once for each shake. */
function feeler(shaken) {
  let gravity, felt, last, lastAt = -Infinity, count = 0;
  return ({ accelerationIncludingGravity: pull, timeStamp: now }) => {
    if (typeof pull?.x !== "number") return;
    const axes = [pull.x, pull.y, pull.z];
    const share = gravity ? Math.min(1, (now - felt) / GRAVITY_MS) : 1;
    gravity = axes.map((value, n) => share * value + (1 - share) * (gravity?.[n] ?? 0));
    felt = now;
    const force = axes.map((value, n) => value - gravity[n]);
    if (Math.hypot(...force) < JOLT || now - lastAt < GAP_MS[0]) return;
    if (now - lastAt > GAP_MS[1]) count = 0;
    if (count && force.reduce((sum, value, n) => sum + value * last[n], 0) > 0) return;
    [last, lastAt] = [force, now];
    if (++count === JOLTS) shaken();
  };
}

export function offerShake(button, roll, warn) {
  const feel = feeler(() => document.querySelector("dialog[open]") || roll());
  let on = false;

  function turn(wanted) {
    on = wanted;
    button.setAttribute("aria-pressed", on);
    (on ? addEventListener : removeEventListener)("devicemotion", feel);
    try {
      localStorage.setItem(SETTING, on ? "on" : "off");
    } catch {} // it lasts for this visit
  }

  // An iPhone wants to be asked during a touch, and again at a later visit.
  async function ask() {
    const answer = await window.DeviceMotionEvent?.requestPermission?.().catch(() => "denied");
    if (window.DeviceMotionEvent && answer !== "denied") return;
    turn(false);
    warn(tr(REFUSED));
  }

  button.addEventListener("click", () => {
    turn(!on);
    if (on) ask();
  });
  try {
    if (localStorage.getItem(SETTING) === "on") turn(true);
  } catch {} // storage is refused, so it starts off
  if (on) addEventListener("click", () => on && ask(), { once: true });
}
