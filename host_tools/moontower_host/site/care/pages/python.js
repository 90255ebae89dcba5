// The page's own MicroPython. It runs the modules that the `moontower` command runs, by way of
// portable/browser/care.py. A tower's files are a Map here, from path to hex.

import { withRepl } from "./repl.js";
import { loadFirmware } from "./runtime.js";

/** Its message says what went wrong and what to do, and can be shown as it is. */
export class Refusal extends Error {}

export async function download(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return response;
}

const pack = (values) =>
  JSON.stringify(values, (_, value) => (value instanceof Map ? Object.fromEntries(value) : value));

export const filesOf = (object) => new Map(Object.entries(object));

export async function loadPython() {
  const [runtime, facts] = await Promise.all([
    loadFirmware(download("firmware.zip").then((response) => response.arrayBuffer())),
    download("care.json").then((response) => response.json()),
  ]);
  const module = runtime.pyimport("moontower_host.portable.browser.care");
  return {
    facts,
    ask: (name, ...values) => JSON.parse(module.ask(name, pack(values))),

    /** Connects, and gives `work` a function that carries out one job and returns its result. */
    visit: (port, watch, work) =>
      withRepl(port, async (repl) => {
        const connection = module.Connection();
        async function run(name, ...values) {
          let step = JSON.parse(connection.start(name, pack(values)));
          for (watch(step); step.code; watch(step)) {
            step = JSON.parse(connection.step(pack(await repl.execute(step.code))));
          }
          if (step.refusal) throw new Refusal(step.refusal);
          return step.result;
        }
        await run("begin");
        const result = await work(run);
        await run("end");
        return result;
      }),
  };
}
