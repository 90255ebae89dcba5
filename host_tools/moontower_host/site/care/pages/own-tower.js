// The saves of the tower that runs in this browser. Each use takes them from any tab that plays.

import { partyFile } from "./guestbook.js";
import { Refusal } from "./python.js";
import { Displaced, Storage } from "./storage.js";
import { importBackup } from "./undo.js";
import { savesIn } from "./zips.js";

async function withStorage(change) {
  const storage = new Storage();
  await storage.claim(() => {});
  change(storage);
  await storage.commit().catch((error) => {
    throw error instanceof Displaced ? new Refusal("Another tab took over. Try again.") : error;
  });
  return [savesIn(storage.files), storage.warning];
}

async function store(change) {
  const [saves, warning] = await withStorage(change);
  if (warning) throw new Refusal(`${warning} Nothing was changed.`);
  return saves;
}

export const ownSaves = async () => (await withStorage(() => {}))[0];

/** As Import does it, so the play page's Undo brings the old ones back. `next(old)` gives the new. */
export const replaceOwn = (next) =>
  store((storage) => importBackup(storage, { saves: savesIn(next(savesIn(storage.files))) }, partyFile));

/** `amend(saves)` returns the slots to write. Returns all the saves as they then are. */
export const changeOwn = (amend) =>
  store((storage) => {
    for (const slot of Object.entries(amend(savesIn(storage.files)))) storage.write(...slot);
  });
