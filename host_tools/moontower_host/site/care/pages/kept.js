// Copies of a Pico's saves that this browser keeps, because a download can be cancelled. Each
// belongs to one board, by its number, so that it can never go onto another.

/** @typedef {Map<string, string>} Saves Hex, by path. */

const SITE = new URL(".", import.meta.url).pathname;

export class Kept {
  #name;

  /** @param {string} name */
  constructor(name) {
    this.#name = `moontower ${name} ${SITE}`;
  }

  /**
   * @param {string} board
   * @returns {Saves | null}
   */
  of(board) {
    try {
      const text = localStorage.getItem(`${this.#name} ${board}`);
      return text ? new Map(JSON.parse(text)) : null;
    } catch {
      return null; // storage is refused
    }
  }

  /**
   * Returns whether the browser took it. With no saves, the board's copy is dropped.
   * @param {string} board
   * @param {Saves} [saves]
   */
  keep(board, saves) {
    const key = `${this.#name} ${board}`;
    try {
      localStorage.removeItem(key); // first, so that full storage leaves no older copy
      if (saves) localStorage.setItem(key, JSON.stringify([...saves]));
      return true;
    } catch {
      return false;
    }
  }
}
