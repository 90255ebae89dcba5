// The tower's files, in IndexedDB. They belong to whichever tab opened them last: each opening
// and each save leaves a new stamp, and a tab that finds a stranger's stamp saves no more.

import { later, tr } from "./words.js";

const FILES = "files";
const STAMP = "stamp";
// Storage that never answers must not stop the game, nor hold up every step of it.
const PATIENCE_MS = 10_000;
const RETRY_PATIENCE_MS = 500;

const CAUSES = {
  QuotaExceededError: later("Not saving: the browser’s storage is full."),
  SecurityError: later("Not saving: the browser refuses this site storage."),
  TimeoutError: later("Not saving: the browser’s storage does not answer."),
};
const cause = ({ name }) =>
  name in CAUSES ? tr(CAUSES[name]) : tr("Not saving: the browser’s storage gave %(name)s.", { name });

/** Thrown by `commit` once another tab has the files. */
export class Displaced extends Error {}

export class Storage {
  files = new Map(); // path -> hex: all that the tower has, stored or not

  // One web host may serve several sites, and each has its own tower.
  #name = `moontower ${new URL(".", import.meta.url).pathname}`;
  #me = crypto.getRandomValues(new Uint32Array(4)).join();
  #tabs = new BroadcastChannel(this.#name);
  #database = null;
  #stamps = 0;
  #found = null; // the stamp on the files when they were read, or null if they never were
  #trouble = null; // the error that stops all storing
  #refused = new Map(); // path -> the error that stops that file alone
  #unstored = new Set();
  #replacing = false;
  #due = false;

  /** Takes the files from any other tab, which hears of it through its `onDisplaced`. */
  async claim(onDisplaced) {
    try {
      await this.#transact(async (files, stamps) => {
        const asked = [files.getAllKeys(), files.getAll(), stamps.get(STAMP)];
        const [paths, contents, stamp] = await Promise.all(asked.map(result));
        this.files = new Map(paths.map((path, n) => [path, contents[n]]));
        this.#found = stamp;
        this.#stamp(stamps); // last, because full storage can still be read
      });
    } catch (error) {
      this.#trouble = error;
    }
    if (this.#found === null) return;
    // The message only saves time. A tab that misses it finds out at its next commit.
    this.#tabs.onmessage = () =>
      this.#transact((files, stamps) => this.#check(stamps)).catch((error) => {
        if (error instanceof Displaced) onDisplaced();
      });
    this.#tabs.postMessage("claimed");
  }

  /** What is not being stored and why, or nothing. */
  get warning() {
    if (this.#trouble) return cause(this.#trouble);
    const [[path, error] = []] = this.#refused;
    if (!path) return "";
    return error.name === "QuotaExceededError"
      ? tr("Not saving %(path)s: the browser’s storage is full.", { path })
      : tr("Not saving %(path)s: the browser’s storage gave %(name)s.", { path, name: error.name });
  }

  /** Notes a write for the next `commit`. False while storage is failing, or refusing this file. */
  write(path, hex) {
    this.files.set(path, hex);
    this.#unstored.add(path);
    this.#due = true;
    return !this.#trouble && !this.#refused.has(path);
  }

  /** The next `commit` stores all of these in place of the old files, or none of them. */
  replace(files) {
    this.files = files;
    this.#unstored = new Set(files.keys());
    this.#refused.clear();
    this.#replacing = this.#due = true;
  }

  /** Stores all that is unstored. What fails waits for the next write. */
  async commit() {
    // What could not be read may be a game, and must not be written over.
    if (!this.#due || this.#found === null) return;
    this.#due = false;
    this.#trouble = await this.#store(this.#unstored);
    if (!this.#trouble || this.#trouble.name === "TimeoutError" || this.#replacing) return;
    // If storage works with no file, some file is to blame, and it must not hold up the others.
    this.#trouble = await this.#store([]);
    for (const path of this.#trouble ? [] : [...this.#unstored]) {
      const error = await this.#store([path]);
      if (error) this.#refused.set(path, error);
    }
  }

  /** One transaction. Returns its error, or null. */
  async #store(paths) {
    const [tower, replacing] = [this.files, this.#replacing];
    let contents;
    try {
      await this.#transact(async (files, stamps) => {
        await this.#check(stamps);
        this.#stamp(stamps);
        contents = replacing ? [...tower] : [...paths].map((path) => [path, tower.get(path)]);
        if (replacing) files.clear();
        for (const [path, hex] of contents) files.put(hex, path);
      });
    } catch (error) {
      if (error instanceof Displaced) throw error;
      return error;
    }
    if (tower !== this.files) return null; // they were replaced meanwhile
    this.#replacing = false;
    for (const [path, hex] of contents) {
      this.#refused.delete(path);
      if (tower.get(path) === hex) this.#unstored.delete(path);
    }
    return null;
  }

  #stamp(stamps) {
    stamps.put(`${this.#me} ${this.#stamps++}`, STAMP);
  }

  async #check(stamps) {
    const stamp = await result(stamps.get(STAMP));
    if (stamp === undefined) {
      // The browser has emptied the database under a running game.
      for (const path of this.files.keys()) this.#unstored.add(path);
    } else if (stamp !== this.#found && !stamp.startsWith(`${this.#me} `)) {
      throw new Displaced();
    }
  }

  async #transact(work) {
    const kept = this.#database;
    const patience = this.#trouble?.name === "TimeoutError" ? RETRY_PATIENCE_MS : PATIENCE_MS;
    try {
      this.#database ??= await within(patience, open(this.#name));
      await within(patience, transact(this.#database, work));
    } catch (error) {
      this.#database?.close();
      this.#database = null;
      // A phone drops the connection of an app that it has put to sleep.
      if (!kept || error instanceof Displaced) throw error;
      await this.#transact(work);
    }
  }
}

function open(name) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => [FILES, STAMP].map((s) => opening.result.createObjectStore(s));
  return result(opening);
}

function transact(database, work) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction([FILES, STAMP], "readwrite", { durability: "strict" });
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    work(transaction.objectStore(FILES), transaction.objectStore(STAMP)).catch((error) => {
      reject(error);
      if (!transaction.error) transaction.abort();
    });
  });
}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function within(ms, promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("", "TimeoutError")), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
