// Choosing and opening a Pico's port, and what to say when that fails. Every page that uses one
// comes through here, so that one tab can ask another for it.

import { tr } from "./words.js";

const RASPBERRY_PI = { usbVendorId: 0x2e8a };
const HANDING_OVER_MS = 300;
const TRIES = 6;

const tabs = new BroadcastChannel("moontower port");

/** Its message says what went wrong and what to do, and can be shown as it is. */
export class PortTrouble extends Error {}

// Firefox reports a declined site permission exactly as it does a chooser that was closed.
class NoneChosen extends PortTrouble {
  message = [
    tr("No Pico was chosen."),
    tr("If the browser asked to add a site permission, try again and allow it."),
    tr("If its list had no Pico, try another cable: some only charge."),
    tr("A Pico that shows up as a drive needs MicroPython first, from Downloads."),
    tr("Not every phone can reach a Pico. If yours lists none, use a computer."),
  ].join(" ");
}

class Forbidden extends PortTrouble {
  message = tr("This browser does not let the page use serial ports.");
}

class Busy extends PortTrouble {
  message = [
    tr("The port would not open."),
    closeOthers(),
    tr("On Linux, you must also be in the dialout group."),
  ].join(" ");
}

/** The port opened, but no MicroPython answered. */
export class Silent extends PortTrouble {
  message = [
    tr("No MicroPython answers on this port."),
    closeOthers(),
    tr("If that does not help, the board needs MicroPython, from Downloads."),
  ].join(" ");
}

/** The cable came out, or the board stopped in the middle of a reply. */
export class Lost extends PortTrouble {
  message = [tr("Lost contact with the Pico, so that may not have finished."), closeOthers()].join(
    " ",
  );
}

// On Linux, Chrome opens a port that pyserial holds, and the two then share its bytes. pyserial
// also leaves the port set to give empty reads, which Chrome takes for a pulled cable.
function closeOthers() {
  return tr(
    "Close any program that is using the Pico, such as Thonny or mpremote. Then plug it in again, and try once more.",
  );
}

/**
 * Shows the browser's chooser, so it must be called from a click.
 * @param {boolean} everyPort Whether to list more than Raspberry Pi's boards.
 * @returns {Promise<SerialPort>}
 */
export async function choosePort(everyPort = false) {
  try {
    return await navigator.serial.requestPort({ filters: everyPort ? [] : [RASPBERRY_PI] });
  } catch (error) {
    const closed = error instanceof DOMException && error.name === "NotFoundError";
    throw closed ? new NoneChosen() : new Forbidden();
  }
}

/**
 * @param {SerialPort} port
 * @param {boolean} insist Whether to ask the site's other tabs for it, and wait for them.
 */
export async function openPort(port, insist = true) {
  if (insist) tabs.postMessage("wanted");
  for (let tries = insist ? TRIES : 1; ; tries--) {
    try {
      await port.open({ baudRate: 115200 }); // never 1200, at which some boards drop into BOOTSEL
      break;
    } catch {
      if (port.connected === false) throw new Lost();
      if (tries === 1) throw new Busy();
      await new Promise((waited) => setTimeout(waited, HANDING_OVER_MS));
    }
  }
  // A Pico says nothing until DTR is up. A port that lacks the line may still answer.
  await port.setSignals({ dataTerminalReady: true }).catch(() => {});
}

/** @param {() => void} letGo Called when another tab wants the port. */
export function whenWanted(letGo) {
  tabs.addEventListener("message", letGo);
}
