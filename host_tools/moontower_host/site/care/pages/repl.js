// MicroPython's raw REPL over Web Serial. It carries code and replies, and knows nothing of files.

import { Lost, openPort, Silent } from "./port.js";

const [RAW, FRIENDLY, INTERRUPT, END] = ["\x01", "\x02", "\x03", "\x04"];
const PASTE = "\x05A\x01";
const MORE_ROOM = "\x01";
const RAW_BANNER = "raw REPL; CTRL-B to exit\r\n";
const REPLY_MS = 10_000;
const SILENCE_MS = 60_000; // the longest that code on the board may run without printing
const KNOCKS = 5;

const bytesOf = (text) => new TextEncoder().encode(text);
const textOf = (heard) => new TextDecoder().decode(Uint8Array.from(heard, (c) => c.charCodeAt(0)));

/** Stops the tower on `port` while `work(repl)` runs, then starts it again and frees the port. */
export async function withRepl(port, work) {
  await openPort(port);
  const repl = new Repl(port);
  try {
    await repl.enter();
    const result = await work(repl).catch(async (error) => {
      if (!(error instanceof Lost)) await repl.leave().catch(() => {});
      throw error;
    });
    await repl.leave();
    return result;
  } finally {
    await repl.close();
  }
}

class Repl {
  #port;
  #reader;
  #writer;
  #heard = ""; // a character for each byte
  #gone = false;
  #wake = () => {};

  constructor(port) {
    this.#port = port;
    this.#reader = port.readable.getReader();
    this.#writer = port.writable.getWriter();
    this.#listen();
  }

  async enter() {
    await this.#knock();
    // A soft reset frees the tower's memory, but it never returns from an endless boot.py.
    await this.#send(END);
    await this.#until("soft reboot\r\n");
    await this.#until(RAW_BANNER).catch(() => this.#knock());
  }

  /** Runs `code`, and returns what it printed and its traceback. */
  async execute(code) {
    await this.#send(PASTE);
    await this.#until("R\x01");
    const window = (await this.#next()).charCodeAt(0) + 256 * (await this.#next()).charCodeAt(0);
    let [rest, room, refused] = [bytesOf(code), window, false];
    while (rest.length && !refused) {
      if (room) {
        await this.#send(rest.slice(0, room));
        [rest, room] = [rest.subarray(room), 0];
      } else {
        const signal = await this.#next();
        if (signal === MORE_ROOM) room = window;
        refused = signal === END; // it could not compile the code, and will say why
      }
    }
    await this.#send(END);
    if (!refused) await this.#until(END);
    const printed = await this.#until(END, SILENCE_MS, true);
    return [textOf(printed), textOf(await this.#until(END))];
  }

  async leave() {
    await this.#send(INTERRUPT + FRIENDLY);
    await this.#until(">>> ");
    await this.#send(END); // only a soft reset from the ordinary prompt runs main.py
    await this.#until("soft reboot");
  }

  async close() {
    await Promise.allSettled([this.#reader.cancel(), this.#writer.abort()]);
    this.#reader.releaseLock();
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {});
  }

  // More than once, because a program that is just starting can miss a Ctrl-C, or swallow it.
  async #knock() {
    for (let knock = 0; knock < KNOCKS; knock++) {
      try {
        await this.#send(INTERRUPT);
        await this.#send("\r" + RAW);
        return await this.#until(RAW_BANNER, REPLY_MS / KNOCKS);
      } catch (error) {
        if (this.#gone) throw error;
      }
    }
    throw new Silent();
  }

  // It reads without a pause, because a Pico whose words are not taken stalls.
  async #listen() {
    try {
      for (let read; !(read = await this.#reader.read()).done;) {
        for (const byte of read.value) this.#heard += String.fromCharCode(byte);
        this.#wake();
      }
    } catch {
      // The cable came out.
    }
    this.#gone = true;
    this.#wake();
  }

  async #send(data) {
    await within(REPLY_MS, this.#writer.write(typeof data === "string" ? bytesOf(data) : data));
  }

  async #next() {
    while (!this.#heard) await this.#more(REPLY_MS);
    const [first] = this.#heard;
    this.#heard = this.#heard.slice(1);
    return first;
  }

  /** All that comes before `ending`. If `patient`, each byte starts the `ms` again. */
  async #until(ending, ms = REPLY_MS, patient = false) {
    const deadline = performance.now() + ms;
    let at;
    while ((at = this.#heard.indexOf(ending)) < 0) {
      await this.#more(patient ? ms : deadline - performance.now());
    }
    const before = this.#heard.slice(0, at);
    this.#heard = this.#heard.slice(at + ending.length);
    return before;
  }

  async #more(ms) {
    if (this.#gone || ms <= 0) throw new Lost();
    await within(ms, new Promise((resolve) => (this.#wake = resolve)));
  }
}

function within(ms, promise) {
  return new Promise((resolve, reject) => {
    const lose = () => reject(new Lost());
    const timer = setTimeout(lose, ms);
    promise.then(resolve, lose).finally(() => clearTimeout(timer));
  });
}
