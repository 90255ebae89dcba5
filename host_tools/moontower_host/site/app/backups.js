// Export, Import and Undo, under More.

import { bringBack, importBackup, waiting } from "./undo.js";
import { later, tr, trn } from "./words.js";
import { give, noSaves, pack, savesIn, unpack, whyUnfit } from "./zips.js";

const MOST_NAMED = 3;
const WAYS = {
  undo: later("The games from before the import are back."),
  redo: later("The imported games are back."),
};

const byId = (id) => document.getElementById(id);

/**
 * `extra`, if given, is one file of the page's own that travels with the saves: its `name`,
 * `read()` and `write(text)`, where "" means none, `describe(text)`, which throws if it is unfit,
 * and `forget()`, for when the saves are replaced.
 */
export function offerBackups(tower, storage, extra) {
  let offered = null;

  function tell(text, backup = null) {
    offered = backup;
    byId("backup-news").textContent = text;
    byId("restore").hidden = !backup;
    for (const way in WAYS) byId(way).hidden = Boolean(backup) || !waiting(storage)[way].length;
    byId(backup ? "restore" : "backup-news").scrollIntoView({ block: "nearest" });
  }

  /** Nothing is called `done`, nor can be done twice, until the new games are stored. */
  async function swap(change, done) {
    for (const id of ["restore", ...Object.keys(WAYS)]) byId(id).hidden = true;
    const before = storage.files;
    let text; // the page's own file changes only once the saves have
    change(extra && { ...extra, write: (given) => (text = given) });
    await tower.restart();
    if (!tower.running()) return tell(tr("Another tab took over. Nothing was changed."));
    const { warning } = storage;
    if (warning) {
      storage.replace(before);
      extra?.forget();
      await tower.restart();
      return tell([warning, tr("Nothing was changed.")].join("\n"));
    }
    if (text !== undefined) extra.write(text);
    tell(done);
  }

  // A tab that has lost the tower holds old games, and must neither hand them out nor replace any.
  function whileRunning(id, action) {
    byId(id).addEventListener("click", () => {
      if (tower.running()) action();
      else tell(tr("The tower is not running in this tab. Close this, and start it here first."));
    });
  }

  whileRunning("export", async () => {
    const [saves, text] = [savesIn(storage.files), extra?.read()];
    if (!saves.size) return tell(tr("There are no games or settings to export yet."));
    const name = await give(pack(saves, text ? { [extra.name]: text } : {}), "moontower-backup");
    tell(name ? tr("Exported as %(name)s.", { name }) : tr("Nothing was exported."));
  });
  whileRunning("import", () => byId("backup-file").click());
  whileRunning("restore", () => {
    const backup = { ...offered, saves: tower.fitted(offered.saves, savesIn(storage.files)) };
    const done = tr("Imported. What was here before is kept in this browser.");
    swap((own) => importBackup(storage, backup, own), done);
  });
  for (const [way, done] of Object.entries(WAYS)) {
    whileRunning(way, () => swap((own) => bringBack(storage, way, own), tr(done)));
  }

  async function offer(file) {
    const backup = await unpack(file, tower.slots, extra?.name);
    const lines = [tr("%(name)s holds:", { name: file.name }), tower.describe(backup.saves)];
    if (!lines[1]) throw noSaves();
    try {
      if (backup.extra !== undefined) lines.push(`  ${extra.describe(backup.extra)}`);
    } catch {
      backup.extra = undefined;
      lines.push(tr("Left out, because it cannot be read: %(name)s.", { name: extra.name }));
    }
    const { leftOut } = backup;
    const names = leftOut.slice(0, MOST_NAMED).join(", ");
    if (leftOut.length > MOST_NAMED) {
      lines.push(
        trn(
          "Left out, because only saves are taken: %(names)s and %(n)d more.",
          "Left out, because only saves are taken: %(names)s and %(n)d more.",
          leftOut.length - MOST_NAMED,
          { names },
        ),
      );
    } else if (names) lines.push(tr("Left out, because only saves are taken: %(names)s.", { names }));
    tell(lines.join("\n"), backup);
  }

  byId("backup-file").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    if (!file) return;
    try {
      await offer(file);
    } catch (error) {
      const refusal = tr("Cannot import %(name)s.", { name: file.name });
      tell([refusal, whyUnfit(error), tr("Nothing was changed.")].join(" "));
    }
    target.value = ""; // so that the same file can be chosen again
  });
  byId("more").addEventListener("close", () => tell(""));
  tell("");
}
