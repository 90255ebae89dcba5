// Asks the browser to keep the games, and says so where it may not.

import { banner } from "./banner.js";
import { later, onLanguage, tr } from "./words.js";

const HEARD = "moontower-risk-heard";

// `brief` is for a banner, where a family would otherwise lose its games without doing anything.
const SAFARI = {
  brief: later("This browser erases your games after seven days away."),
  label: later("Install"),
  whole: later("This browser erases them after seven days without a visit. To keep them, install the site: Share, then Add to Home Screen or Add to Dock. The installed app starts empty, so Export here and Import there."),
};
const IN_AN_APP = {
  brief: later("Your games are stored only inside this app."),
  label: later("Why"),
  whole: later("This is another app’s built-in browser. It may erase them, and may not let you export them. Choose Open in browser from its menu, and play there."),
};
const ELSEWHERE = {
  whole: later("This browser may erase them when it is short of room. Install the site, or Export a copy."),
};

function risk() {
  const agent = navigator.userAgent;
  if (navigator.standalone) return {}; // Safari spares an installed app
  if (/; wv\)/.test(agent)) return IN_AN_APP;
  // Every browser on an iPhone is Safari inside, and none of those says "Chrome/".
  return /AppleWebKit/.test(agent) && !/Chrome\//.test(agent) ? SAFARI : ELSEWHERE;
}

/** `how` is "persisted" to look, or "persist" to ask, which Firefox passes on to the player. */
async function check(how) {
  const show = (now) => (document.getElementById("risk").textContent = now.whole ? tr(now.whole) : "");
  show(risk());
  const promised = await navigator.storage?.[how]?.().catch(() => false);
  if (promised && risk() !== IN_AN_APP) show({});
  else return risk();
}

function explain() {
  document.getElementById("more").showModal();
  document.getElementById("risk").scrollIntoView({ block: "center" });
}

/** Returns the function to call whenever there is something new to lose. */
export function watchOverGames() {
  let asked = false;
  check("persisted");
  onLanguage(() => check("persisted"));
  addEventListener("appinstalled", () => check("persist"));
  return async () => {
    if (asked) return;
    asked = true;
    const { brief, label } = (await check("persist")) ?? {};
    try {
      if (!brief || localStorage.getItem(HEARD)) return;
    } catch {
      return; // storage is refused, and the page says that already
    }
    banner(tr(brief), tr(label), explain, () => localStorage.setItem(HEARD, "yes"));
  };
}
