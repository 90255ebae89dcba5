// What makes the site an app: an icon on the home screen, and a copy that works offline.

import { later, onLanguage, tr } from "./words.js";

const ASK_EVERY_MS = 60 * 60 * 1000;

const byId = (id) => document.getElementById(id);

export function offerInstall() {
  addEventListener("beforeinstallprompt", (offer) => {
    offer.preventDefault(); // a banner would cover the keys
    byId("install").hidden = false;
    byId("install").onclick = () => {
      byId("install").hidden = true;
      offer.prompt();
    };
  });
}

/** A browser looks for a new version only when a page loads, and an app may stay open for weeks. */
function watchForNewer(registration, onNewer) {
  let running = navigator.serviceWorker.controller;
  let newer = false;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (running) newer = true;
    if (newer) onNewer();
    running = navigator.serviceWorker.controller;
  });
  function ask() {
    if (document.hidden) return;
    if (newer) onNewer();
    registration.update().catch(() => {}); // offline
  }
  document.addEventListener("visibilitychange", ask);
  addEventListener("online", ask);
  setInterval(ask, ASK_EVERY_MS);
}

/**
 * Call it once the page has all its files: a new version may take over from then on.
 * `onNewer` is called, now and then, while a reload would start a newer version than this.
 */
export async function keepOffline(onNewer = () => {}) {
  let told;
  const tell = (text) => byId("offline")?.replaceChildren(tr((told = text)));
  onLanguage(() => told && tell(told));
  if (!isSecureContext) return tell(later("Offline play needs this site to be served over https."));
  try {
    navigator.serviceWorker.ready.then(() => tell(later("Ready to play offline.")));
    const registration = await navigator.serviceWorker.register("worker.js");
    const follow = (worker) => {
      if (worker?.state === "installed") worker.postMessage("take over");
      if (worker?.state === "redundant" && !registration.active) {
        tell(later("The offline copy could not be made. The next visit tries again."));
      }
      if (worker) worker.onstatechange = () => follow(worker);
    };
    watchForNewer(registration, onNewer);
    registration.onupdatefound = () => follow(registration.installing);
    follow(registration.waiting);
    follow(registration.installing);
  } catch {
    if (!navigator.serviceWorker?.controller) tell(later("This browser will not keep an offline copy."));
  }
}
