// Follow my tower: carries bytes between a real tower's port and portable/following.py.

import { toHex } from "./hex.js";
import { choosePort, Lost, openPort, PortTrouble, whenWanted } from "./port.js";
import { onLanguage, tr } from "./words.js";

/**
 * @typedef {{plug: (plugged: boolean) => void, hear: (hex: string) => string}} Watch
 * @typedef {(news: object) => void} OnNews
 */

const TICK_MS = 250;
const RETRY_MS = 500;
const BITE = 4096; // MicroPython collects its garbage only between two calls
const REMEMBERED = "moontower-following";

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const pause = (/** @type {number} */ ms) => new Promise((waited) => setTimeout(waited, ms));
const upgrade = () => location.assign("pico.html");

/** One spell of following, which outlasts any number of pulled cables. */
class Follower {
  #watch;
  #onNews;
  #stopped = false;
  #answered = false; // since the port was last opened
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;

  /** @param {Watch} watch @param {OnNews} onNews */
  constructor(watch, onNews) {
    this.#watch = watch;
    this.#onNews = onNews;
  }

  /** @param {SerialPort} chosen It is open. Resolves once it has stopped, and the port is free. */
  async run(chosen) {
    // A Pico that comes back is a new port. Those that were there beside it are other boards.
    const others = (await navigator.serial.getPorts()).filter((port) => port !== chosen);
    /** @type {SerialPort | undefined} */
    let port = chosen;
    while (port) {
      await this.#listen(port);
      this.#hear();
      // Chrome on Linux opens a port that another program holds, and then loses it at once.
      if (!this.#answered) this.#tell({ following: "busy" });
      port = await this.#findAgain(chosen, others);
    }
  }

  stop() {
    this.#stopped = true;
    this.#reader?.cancel().catch(() => {});
  }

  /** @param {SerialPort} chosen @param {SerialPort[]} others */
  async #findAgain(chosen, others) {
    while (!this.#stopped) {
      await pause(RETRY_MS);
      const ports = await navigator.serial.getPorts();
      const port = ports.find((each) => !others.includes(each)) ?? chosen;
      try {
        await openPort(port, false);
        return port;
      } catch (error) {
        const gone = error instanceof Lost || !ports.includes(port);
        this.#tell({ following: gone ? "lost" : "busy" });
      }
    }
  }

  /** It reads without a pause, and is driven by what arrives: a hidden tab's timers are slow. */
  async #listen(/** @type {SerialPort} */ port) {
    this.#answered = false;
    const reader = port.readable?.getReader();
    const writer = port.writable?.getWriter();
    this.#reader = reader;
    const answer = (/** @type {Uint8Array} */ bytes = new Uint8Array()) => {
      const ask = this.#hear(bytes);
      if (ask.length) writer?.write(Uint8Array.from(ask)).catch(() => {});
    };
    this.#watch.plug(true);
    const ticking = setInterval(answer, TICK_MS);
    try {
      answer();
      while (reader && !this.#stopped) {
        const { value } = await reader.read().catch(() => ({ value: undefined }));
        if (!value) break;
        this.#answered = true;
        for (let at = 0; at < value.length; at += BITE) answer(value.subarray(at, at + BITE));
      }
    } finally {
      clearInterval(ticking);
      this.#watch.plug(false);
      await Promise.allSettled([reader?.cancel(), writer?.abort()]);
      reader?.releaseLock();
      writer?.releaseLock();
      await port.close().catch(() => {});
    }
  }

  /** @param {Uint8Array} bytes @returns {number[]} what to write to the port */
  #hear(bytes = new Uint8Array()) {
    const [news, ask] = JSON.parse(this.#watch.hear(toHex(bytes)));
    this.#tell(news);
    return ask;
  }

  /** @param {object} news */
  #tell(news) {
    if (!this.#stopped && Object.keys(news).length) this.#onNews({ ...news, upgrade });
  }
}

/**
 * @param {() => Promise<Watch>} newWatch
 * @param {OnNews} onNews
 * @param {(resting: boolean) => void} rest Rests the page's own tower, or wakes it.
 */
export async function offerFollowing(newWatch, onNews, rest) {
  const button = /** @type {HTMLButtonElement} */ (byId("follow"));
  /** @type {Follower | undefined} */
  let follower;

  function label() {
    button.textContent = follower ? tr("Stop following") : tr("Follow my tower");
  }

  /** @param {() => Promise<SerialPort>} choose */
  async function follow(choose) {
    byId("follow-news").textContent = "";
    button.disabled = true;
    try {
      const port = await choose();
      const watch = await newWatch();
      await openPort(port);
      follower = new Follower(watch, onNews);
      rest(true);
      show();
      await follower.run(port);
    } catch (error) {
      if (!(error instanceof PortTrouble)) throw error;
      byId("follow-news").textContent = error.message;
    } finally {
      if (follower) rest(false);
      follower = undefined;
      show();
    }
  }

  function show() {
    if (follower) /** @type {HTMLDialogElement} */ (byId("more")).close();
    button.disabled = false;
    label();
    try {
      sessionStorage.setItem(REMEMBERED, follower ? "yes" : "");
    } catch {} // storage is refused, so a reload ends the following
  }

  button.disabled = false;
  button.onclick = () => {
    if (follower) {
      follower.stop();
      /** @type {HTMLDialogElement} */ (byId("more")).close();
    } else if (navigator.serial) follow(choosePort);
    else {
      byId("follow-news").textContent = tr(
        "This browser cannot reach a tower. Use Chrome, Edge or Firefox on a computer, or run “moontower watch”.",
      );
    }
  };
  label();
  onLanguage(label);
  whenWanted(() => follower?.stop());
  try {
    if (!sessionStorage.getItem(REMEMBERED)) return;
  } catch {
    return;
  }
  const ports = await navigator.serial.getPorts();
  if (ports.length === 1) follow(async () => ports[0]);
}
