// The link of a site: the tower runs in this page. It takes the place of `play`'s link.js.

import { mendWakeLock } from "./awake.js";
import { offerBackups } from "./backups.js";
import { banner } from "./banner.js";
import { offerFollowing } from "./follow.js";
import { isHex, toHex } from "./hex.js";
import { keepOffline, offerInstall } from "./home-screen.js";
import { watchOverGames } from "./keeping.js";
import { loadFirmware } from "./runtime.js";
import { Displaced, Storage } from "./storage.js";
import { tr } from "./words.js";
import { savesIn } from "./zips.js";

const asJson = (files) => JSON.stringify(Object.fromEntries(files));

mendWakeLock(); // before the page first asks for one

async function download(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response.arrayBuffer();
}

/** Starts the tower, and returns the function that sends it a message. backups.js takes `extra`. */
export function connect({ onNews, onLost, extra }) {
  const storage = new Storage();
  const onSave = watchOverGames();
  const messages = [];
  let python; // the module portable/browser/tower.py
  let visit = null; // its Visit, while the tower runs
  let warning = "";
  let cancelTick = () => {};
  let ticking = false;
  let stopped = null; // what the page says of why
  let resting = false; // while the page follows a real tower

  function stop(error) {
    visit = null;
    if (error instanceof Displaced) {
      stopped = [tr("The tower is open in another tab."), tr("Play here")];
    } else {
      console.error(error);
      const cause = String(error.message).trim().split("\n").pop().slice(0, 80);
      stopped = [`${tr("The tower has stopped.")}\n${cause}`, tr("Start again")];
    }
    if (!resting) onLost(...stopped);
  }

  function rest(now) {
    resting = now;
    if (!resting && stopped) return onLost(...stopped);
    if (!resting) visit.come_back();
    tickAfter(0);
  }

  function boot() {
    if (stopped) return;
    // The saves, and loose files such as the log. Nothing else may slow the start or stop it.
    const loose = [...storage.files].filter(([path, hex]) => !/^saves\//.test(path) && isHex(hex));
    visit = python.Visit(asJson([...loose, ...savesIn(storage.files)]));
    tickAfter(0);
  }

  function tickAfter(ms) {
    cancelTick();
    if (ticking || resting || document.hidden) return; // out of sight, the tower's time stands still
    const id = ms ? setTimeout(tick, ms) : requestAnimationFrame(tick);
    cancelTick = () => (ms ? clearTimeout(id) : cancelAnimationFrame(id));
  }

  async function tick() {
    const ticked = visit;
    if (!ticked) return;
    ticking = true;
    let news, pause;
    try {
      [news, pause] = JSON.parse(ticked.tick(JSON.stringify(messages.splice(0))));
      // Nothing is seen or heard until what led to it is on the disk.
      await storage.commit();
    } catch (error) {
      return stop(error);
    } finally {
      ticking = false;
    }
    if (visit !== ticked || resting) return tickAfter(0);
    if (storage.warning !== warning) news.warning = warning = storage.warning;
    if (Object.keys(news).length) onNews(news);
    tickAfter(messages.length ? 0 : pause);
  }

  async function start() {
    const [runtime] = await Promise.all([
      loadFirmware(download("firmware.zip")),
      storage.claim(() => stop(new Displaced())),
    ]);
    runtime.registerJsModule("browser", {
      random: (size) => toHex(crypto.getRandomValues(new Uint8Array(size))),
      seconds: () => performance.now() / 1000,
      write(file) {
        onSave();
        return storage.write(...JSON.parse(file));
      },
    });
    python = runtime.pyimport("moontower_host.portable.browser.tower");
    boot();
    const tower = {
      slots: JSON.parse(python.slot_names()),
      running: () => Boolean(visit),
      describe: (saves) => python.describe(asJson(saves)),
      fitted: (saves, target) =>
        new Map(Object.entries(JSON.parse(python.fitted(asJson(saves), asJson(target))))),
      restart() {
        boot();
        onSave();
        return storage.commit().catch(stop);
      },
    };
    offerBackups(tower, storage, extra);
    const build = async () => JSON.parse(new TextDecoder().decode(await download("care.json"))).build;
    offerFollowing(async () => python.Watch(await build()), onNews, rest);
  }

  function offerNewer() {
    // A restart would lose what is not stored.
    if (!storage.warning) banner(tr("A new version is ready."), tr("Restart"), () => location.reload());
  }

  offerInstall();
  start()
    .catch(stop)
    .finally(() => keepOffline(offerNewer));
  document.addEventListener("visibilitychange", () => tickAfter(0));
  return (message) => {
    if (!visit || resting) return; // it must not land on some later screen
    messages.push(message);
    tickAfter(0);
  };
}
