// The settings as a form. Its fields come from tower.toml's tables, and the firmware judges them.

import { KINDS } from "./fields.js";
import { byId, hush, make } from "./news.js";
import { Refusal } from "./python.js";

const REMARK = { className: "remark", ariaLive: "polite" };

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The sets that are new, changed or gone in `shown`. A set's `was` tells which saved one it is. */
const editsIn = (shown, saved) => [
  ...saved.flatMap(({ was }) => (shown.some((set) => set.was === was) ? [] : { was, gone: true })),
  ...shown.filter((set) => !saved.some((other) => same(set, other))),
];

/** The sets to show, in the order in which form.py saves them. */
const withEdits = (saved, edits) =>
  [
    ...saved.map((set) => edits.find(({ was }) => was === set.was) ?? set),
    ...edits.filter(({ was }) => !saved.some((set) => set.was === was)),
  ].filter(({ gone }) => !gone);

export class SettingsForm {
  #python;
  #saves;
  #saved; // name -> value, for what the owner has chosen
  #changes = {}; // name -> value, or null for the default
  #edits = []; // to the sets
  #rows = new Map();
  #notice = make("p", { id: "settings-notice" });
  #save = make("button", { className: "pill main", disabled: true }, "Save settings");
  #unsaved = make("span");

  /** `save()` is called when the owner presses Save. It gets what to write from `slots`. */
  constructor(python, save) {
    this.#python = python;
    const tables = python.facts.form.map(({ title, about = "", fields }) => {
      const rows = fields.map((field) => {
        const row = make("div", { className: `field ${field.kind}` });
        this.#rows.set(field.name, { field, row, remark: make("p", REMARK) });
        return row;
      });
      return make("details", {}, make("summary", {}, title), make("p", {}, about), ...rows);
    });
    const saving = make("div", { id: "saving", className: "row" }, this.#save, this.#unsaved);
    byId("settings").replaceChildren(this.#notice, ...tables, saving);
    byId("settings").onsubmit = (event) => {
      event.preventDefault();
      const faulty = this.#check();
      if (!faulty) return save();
      faulty.closest("details").open = true;
      faulty.scrollIntoView({ block: "center" });
    };
    addEventListener("beforeunload", (event) => this.#edited && event.preventDefault());
  }

  /** Shows the settings in `saves`. What has been typed stays, unless it is now what is saved. */
  show(saves) {
    const { values, notice } = this.#python.ask("settings", saves);
    [this.#saves, this.#saved] = [saves, values];
    this.#notice.textContent = notice;
    this.#edits = editsIn(withEdits(values.sets, this.#edits), values.sets);
    for (const { field } of this.#rows.values()) {
      if (field.name in this.#changes) this.#note(field, this.#changes[field.name]);
      this.#draw(field);
    }
    this.#check();
  }

  /** The slots that make the changes in `saves`, which may be newer than those shown. */
  slots(saves) {
    const { problem, written } = this.#try(saves);
    if (problem) throw new Refusal(`Not saved. ${problem}`);
    return written;
  }

  /** The changes have been saved. */
  forget() {
    [this.#changes, this.#edits] = [{}, []];
  }

  get #edited() {
    return Object.keys(this.#changes).length + this.#edits.length > 0;
  }

  #chosen({ name, kind }) {
    if (kind === "sets") return withEdits(this.#saved.sets, this.#edits);
    return name in this.#changes ? this.#changes[name] : (this.#saved[name] ?? null);
  }

  #note({ name, kind, part, usual }, value) {
    // A part that is the same as its stand-in has still been chosen.
    const saved = this.#saved[name] ?? (part ? null : usual);
    if (kind === "sets") this.#edits = editsIn(value, saved);
    else if (same(value, saved)) delete this.#changes[name];
    else this.#changes[name] = value;
  }

  #draw(field) {
    const { row, remark } = this.#rows.get(field.name);
    const own = make("input", { type: "checkbox", checked: this.#chosen(field) !== null });
    let owners = this.#chosen(field) ?? field.usual; // kept while the box is not ticked
    const set = (value) => {
      hush();
      owners = value ?? owners;
      own.checked = value !== null;
      this.#note(field, value);
      this.#check();
    };
    own.onchange = () => {
      set(own.checked ? owners : null);
      row.children[1].replaceWith(control());
    };
    const control = () => KINDS[field.kind](field, this.#chosen(field) ?? field.usual, set);
    row.replaceChildren(make("label", { htmlFor: field.name }, field.label), control(), remark);
    if (field.part) remark.before(make("label", { className: "own" }, own, "As in our box"));
  }

  #try(saves) {
    return this.#python.ask("change", saves, this.#changes, this.#edits);
  }

  /** Has the firmware try the changes. Returns its remark, if it refuses one. */
  #check() {
    const { field, problem, caution, place } = this.#try(this.#saves);
    for (const { remark } of this.#rows.values()) remark.textContent = "";
    this.#save.disabled = !this.#edited;
    this.#unsaved.textContent = this.#edited ? "Not saved yet." : "";
    if (!field) return null;
    const { row, remark } = this.#rows.get(field);
    remark.textContent = problem ?? caution;
    row.querySelectorAll(".set > .row")[place]?.before(remark);
    return problem ? remark : null;
  }
}
