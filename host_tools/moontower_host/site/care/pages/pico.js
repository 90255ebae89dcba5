// pico.html. The tower stops only while a button does its work. Between, the port is free.

import { unzipSync } from "./fflate.js";
import { partyFile } from "./guestbook.js";
import { fromHex, toHex } from "./hex.js";
import { Kept } from "./kept.js";
import { attempt, byId, note, showProgress, start } from "./news.js";
import { ownSaves, replaceOwn } from "./own-tower.js";
import { choosePort, Lost, PortTrouble } from "./port.js";
import { download, filesOf, Refusal } from "./python.js";
import { SettingsForm } from "./settings-form.js";
import { give, pack, savesIn, unpack, whyUnfit } from "./zips.js";

const beforeRestore = new Kept("before restore");
const beforeMove = new Kept("before move");

let python, form;
let port = null;
let board = null; // the number of the Pico that is shown
const handedOver = new Map(); // what a Pico W has had downloaded, while its move is under way

const sameFiles = (one, other) =>
  one.size === other.size && [...one].every(([path, hex]) => other.get(path) === hex);
const listed = (saves) => python.ask("contents", saves).join(", ");
const few = (names) => names.slice(0, 3).join(", ") + (names.length > 3 ? " and more" : "");
const fitted = (saves, target) => filesOf(python.ask("fitted", saves, target));
const backUp = (saves, stem) => give(pack(saves), stem);

function watch({ said, progress: [done, total] }) {
  said.forEach(note);
  showProgress(done, total);
}

function showPlugged(plugged) {
  byId("plugged").hidden = !plugged;
  byId("unplugged").hidden = plugged;
}

/** Does `work` on the Pico, shows how the Pico then stands, and returns what `work` did. */
async function onPico(work = () => {}) {
  try {
    const both = async (run) => [await work(run), await run("look")];
    const [result, found] = await python.visit(port, watch, both);
    show(found);
    return result;
  } catch (error) {
    if (!(error instanceof PortTrouble)) throw error;
    showPlugged(false); // a board that is plugged in again comes back as another port
    throw new Refusal(error.message, { cause: error });
  }
}

function show({ machine, micropython, number, unfit, mustMove, begun, whole, build, saves }) {
  board = number;
  // At once, for an owner who skips a step and drags MicroPython on.
  if (mustMove && listed(filesOf(saves))) beforeMove.keep(board, filesOf(saves));
  const moved = !mustMove && beforeMove.of(board);
  const current = whole && build === python.facts.build;
  let [state, action] = ["This Pico has no Moontower yet", "Install"];
  if (mustMove) state = "This Pico W needs the plain Pico’s MicroPython";
  else if (moved) [state, action] = ["This Pico W is back from its move", "Finish the move"];
  else if (current) [state, action] = ["This tower is up to date", "Check and repair"];
  else if (whole) [state, action] = ["This tower has another build", "Upgrade"];
  else if (begun) [state, action] = ["An install was cut short", "Finish installing"];
  const words = {
    state,
    machine: machine || "A Pico",
    micropython,
    build: whole ? build || "an early one, with no name" : "none",
    "site-build": python.facts.build,
    unfit: mustMove ? "" : unfit,
    kept: moved ? "Its games and settings will be put back." : "Games and settings are kept.",
    install: action,
    contents: `On the Pico: ${listed(filesOf(saves)) || "no games or settings"}.`,
    log: "",
  };
  for (const [id, text] of Object.entries(words)) byId(id).textContent = text;
  byId("install").classList.toggle("main", Boolean(moved) || !current);
  const shown = {
    install: !unfit,
    kept: !unfit,
    "get-micropython": unfit && !mustMove,
    move: mustMove,
    settings: current,
    "install-first": !current,
    undo: beforeRestore.of(board),
  };
  for (const [id, wanted] of Object.entries(shown)) byId(id).hidden = !wanted;
  form.show(filesOf(saves));
  showPlugged(true);
}

async function connect(everyPort) {
  try {
    port = await choosePort(everyPort);
  } catch (error) {
    byId("any-port").hidden = false;
    throw new Refusal(error.message);
  }
  await onPico();
}

/** Downloads all that a Pico W's move will erase, unless that has been done and nothing is new. */
async function backUpForMove(run) {
  const [saves, others] = [filesOf(await run("download")), filesOf(await run("owners_files"))];
  const zips = [
    [saves, "moontower-before-move", "Its games and settings"],
    [others, "pico-w-other-files", "The files that are not Moontower’s, which are not put back,"],
  ];
  for (const [files, stem, what] of zips.filter(([files]) => files.size)) {
    const last = handedOver.get(stem);
    const name = last && sameFiles(last.files, files) ? last.name : await backUp(files, stem);
    handedOver.set(stem, { files, name });
    note(`${what} are in ${name}.`);
  }
  if (listed(saves) && !beforeMove.keep(await run("number"), saves)) {
    note("This browser cannot keep a copy, so press Restore afterwards, and choose that zip.");
  }
  return saves.size + others.size ? "Check that the download has arrived." : "It has nothing to keep.";
}

async function becomeDrive() {
  let asked = false;
  await onPico(async (run) => {
    await backUpForMove(run); // the tower has been running, and may have saved since
    asked = true;
    await run("become_a_drive");
  }).catch((error) => {
    if (!(asked && error.cause instanceof Lost)) throw error;
  });
  return "Now drag MicroPython onto the drive RPI-RP2.";
}

async function putBack(run) {
  const number = await run("number");
  const saves = beforeMove.of(number);
  if (!saves) return;
  if (await run("put_back", saves)) note(`Put back from before the move: ${listed(saves)}.`);
  else {
    const zip = await backUp(saves, "moontower-before-move");
    note(`It has new saves since its move, and they stay. For those from before, Restore ${zip}.`);
  }
  beforeMove.keep(number);
}

async function install() {
  const { download: name, integrity } = python.facts;
  const zip = await download(name, { integrity, cache: "no-cache" })
    .then((response) => response.arrayBuffer())
    .catch(() => {
      throw new Refusal(
        "The firmware did not arrive whole, and the Pico was not touched. " +
          "Check that you are online, then reload the page: the site may have a new version.",
      );
    });
  const files = Object.entries(unzipSync(new Uint8Array(zip)));
  const firmware = new Map(files.map(([path, data]) => [path, toHex(data)]));
  const changed = await onPico(async (run) => {
    await putBack(run); // first, so that the new tower never starts without its games
    return run("install", firmware);
  });
  return changed
    ? "Installed, and every file checked. The tower is starting."
    : "Every file is sound.";
}

async function picoSaves() {
  const saves = filesOf(await onPico((run) => run("download")));
  if (!saves.size) throw new Refusal("This Pico has no games or settings yet.");
  return saves;
}

/** An undo names the board that its saves came from, and goes back exactly as it was. */
const restore = (saves, undoing) =>
  onPico(async (run) => {
    const [number, before] = [await run("number"), filesOf(await run("download"))];
    if (undoing && undoing !== number) throw new Refusal("That copy is another Pico’s.");
    const after = undoing ? saves : fitted(saves, before);
    if (before.size && !sameFiles(savesIn(before), savesIn(after))) {
      const zip = await backUp(before, "moontower-before-restore");
      note(`What the Pico had until now is in ${zip}.`);
      if (!undoing && !beforeRestore.keep(number, before)) {
        note("This browser cannot keep a copy for Undo, so hold on to that zip.");
      }
    }
    await run("upload", after);
    partyFile.forget(number);
    if (undoing) beforeRestore.keep(number);
    if (!sameFiles(saves, after)) note("The Pico kept its own hardware settings.");
    return "Restored. The tower is starting.";
  });

/** Says what `saves` hold, and waits for a yes before they replace anything. */
function offer(source, saves, place, action) {
  const contents = listed(saves);
  if (!contents) throw new Refusal(`${source} holds no readable save. Nothing was changed.`);
  byId("offered").textContent = `${source} holds: ${contents}.`;
  byId("accept").textContent = `Replace the games and settings ${place}`;
  byId("offer").hidden = false;
  byId("offer").scrollIntoView({ block: "nearest" });
  on("accept", "Restoring…", action);
}

const offerToPico = (source, saves, undoing = null) =>
  offer(source, saves, "on the Pico", () => restore(saves, undoing));

async function offerFile(file) {
  const { saves, leftOut } = await unpack(file, python.ask("slots")).catch((error) => {
    throw new Refusal(`Cannot restore ${file.name}. ${whyUnfit(error)} The Pico was not touched.`);
  });
  if (leftOut.length) note(`Left out, as a Pico takes only saves: ${few(leftOut)}.`);
  offerToPico(file.name, saves);
}

const saveSettings = () =>
  onPico(async (run) => {
    // Read again: the tower has been running, and may have saved since.
    await run("amend", form.slots(await run("download")));
    form.forget();
    return "Saved on the Pico.";
  });

function on(id, doing, action) {
  byId(id).onclick = () => {
    byId("offer").hidden = true;
    attempt(doing, action);
  };
}

function wire() {
  form = new SettingsForm(python, () => attempt("Saving…", saveSettings));
  on("connect", "Connecting…", () => connect(false));
  on("any-port", "Connecting…", () => connect(true));
  on("install", "Installing. Leave the cable in…", install);
  on("back-up", "Backing up…", async () => {
    return `Backed up as ${await backUp(await picoSaves(), "moontower-backup")}.`;
  });
  on("to-browser", "Reading the Pico…", async () => {
    const saves = await picoSaves();
    offer("The Pico", saves, "in this browser", async () => {
      await replaceOwn((own) => fitted(saves, own));
      return "Copied. Press Play to carry on here. More, on that page, can undo it.";
    });
  });
  on("from-browser", "Reading…", async () => offerToPico("This browser", await ownSaves()));
  on("undo", "Reading…", () => {
    offerToPico("The copy from before the restore", beforeRestore.of(board) ?? new Map(), board);
  });
  on("move-backup", "Backing up…", () => onPico(backUpForMove));
  on("move-drive", "Turning it into a drive…", becomeDrive);
  on("move-connect", "Connecting…", () => connect(false));
  on("decline", "", () => {});
  on("read-log", "Reading the log…", async () => {
    const log = new TextDecoder().decode(fromHex(await onPico((run) => run("log"))));
    byId("log").textContent = log || "The tower has logged no errors.";
    byId("log").scrollTop = byId("log").scrollHeight; // the newest is last
  });
  byId("restore").onclick = () => byId("backup-file").click();
  byId("backup-file").onchange = async ({ target }) => {
    const [file] = target.files;
    byId("offer").hidden = true;
    if (file) await attempt("Reading…", () => offerFile(file));
    target.value = ""; // so that the same file can be chosen again
  };
}

if (navigator.serial) {
  start((loaded) => {
    python = loaded;
    wire();
  });
} else {
  byId("controls").hidden = true;
  byId("no-serial").hidden = false;
  if (!isSecureContext) byId("why-not").textContent = "A page can use the cable only over https.";
}
