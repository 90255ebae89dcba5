// Keeps Past games in step with the tower's saves. portable/scoreboard/results.py says what they hold.

/**
 * @typedef {{who: string, cells: unknown[], state: string, note: string}} Row
 * @typedef {{title: string, number: number, rows: Row[]}} Result
 * @typedef {{who: string, name: string, score: string, won: boolean, note: string}} Player
 * @typedef {{id?: string, game?: string, date: string, title: string, players: Player[]}} Game
 * @typedef {{number: number, outcome: string, counter: number, id?: string}} Seen
 *   With no id, it ended elsewhere.
 * @typedef {Record<string, Record<string, Seen[]>>} Trails by board, and then by game
 * @typedef {{names: Record<string, string>, games: Game[], trails: Trails}} Book
 */

const COUNTS = 256; // a table's count goes round at this
const BACK_REACHES = 4; // results. A count that has fallen further belongs to other saves

/**
 * Lists a result that is new, and unlists those that Back has taken away.
 * @param {Book} book
 * @param {{board: string, counter: number}} tower which one, and the counter of its latest save
 * @param {string} game
 * @param {Result | null} result the latest in that game's save, if it has one
 */
export function reconcile(book, { board, counter }, game, result) {
  const trails = book.trails[board] ?? {};
  const { title = "", number = 0, rows = [] } = result ?? {};
  const outcome = rows.map(({ who, cells, state }) => [who, cells.at(-1), state]).join();
  /** @param {Seen} seen @returns {number} how many results later than the save's it is */
  const later = (seen) => ((seen.number - number + 1.5 * COUNTS) % COUNTS) - COUNTS / 2;

  let trail = (result && trails[game]) || [];
  if (trail.some((seen) => seen.counter > counter)) trail = []; // a backup has been restored
  if (trail.slice(-1).some((seen) => later(seen) > BACK_REACHES)) trail = [];
  const kept = trail.filter(
    (seen) => later(seen) < 0 || (!later(seen) && seen.outcome === outcome),
  );
  const withdrawn = trail.filter((seen) => seen.id && !kept.includes(seen));
  book.games = book.games.filter(({ id }) => !withdrawn.some((seen) => seen.id === id));

  if (!kept.some((seen) => !later(seen))) {
    const watched = rows.length > 0 && trail.some((seen) => later(seen) <= 0);
    const date = new Date().toISOString();
    const id = `${board} ${game} ${number} ${date}`;
    kept.push({ number, outcome, counter, ...(watched && { id }) });
    const players = rows.map(({ who, cells, state, note }) => {
      const name = book.names[who] ?? "";
      return { who, name, score: `${cells.at(-1)}`, won: state === "won", note };
    });
    if (watched) book.games.unshift({ id, game, date, title, players });
  }
  book.trails[board] = { ...trails, [game]: kept.slice(-1 - BACK_REACHES) };
}
