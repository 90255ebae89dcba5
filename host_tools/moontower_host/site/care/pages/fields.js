// The kinds of field in the settings form. Each draws a value, and calls `set` with a new one.

import { button, make } from "./news.js";

const ROWS = {
  numbered: { label: "Numbered dice", placeholder: "2d6+3, 4d6kh3 or 3d6 v 2d6" },
  faces: { label: "Faces", placeholder: "yes, no, blank" },
};

function select(choices, value, onpick, properties) {
  const options = choices.map(([each, text]) => new Option(text, text, false, each === value));
  const onchange = ({ target }) => onpick(choices[target.selectedIndex][0]);
  return make("select", { onchange, ...properties }, ...options);
}

const input = (value, ontype, properties) =>
  make("input", { value, oninput: ({ target }) => ontype(target.value), ...properties });

/**
 * A field whose value is a list. `draw(list, edit, reshape)` gives its elements. Both wrappers
 * make a handler from a function that alters `list`, and `reshape` also draws it again.
 */
function listField(properties, value, set, draw) {
  const list = structuredClone(value);
  const group = make("div", { role: "group", ...properties });
  const edit = (alter) => (given) => {
    alter(given);
    set(structuredClone(list));
  };
  const reshape = (alter) =>
    edit(() => {
      const fromEnd = (all) => all.length - all.indexOf(document.activeElement);
      const buttons = () => [...group.querySelectorAll("button")];
      const place = fromEnd(buttons());
      alter();
      group.replaceChildren(...draw(list, edit, reshape));
      buttons().at(-place)?.focus({ preventScroll: true }); // so that a keyboard keeps its place
    });
  group.append(...draw(list, edit, reshape));
  return group;
}

function drawSet(set, mostThrows, edit, reshape, remove) {
  const { table, name, rows } = set;
  const isDice = table === "dice";
  const line = (label, control, ...more) =>
    make(
      "div",
      { className: "line" },
      make("label", {}, make("span", {}, label), control),
      ...more,
    );
  const lines = rows.map((row, n) => {
    const { label, placeholder } = ROWS[row[0]];
    const typing = { placeholder, maxLength: 400, autocapitalize: "none", spellcheck: false };
    const control = input(
      row[1],
      edit((text) => (row[1] = text)),
      typing,
    );
    const drop = button(
      "×",
      reshape(() => rows.splice(n, 1)),
      { ariaLabel: "Remove this line" },
    );
    return line(label, control, ...(rows.length > 1 ? [drop] : []));
  });
  const add = (words, row) =>
    button(
      words,
      reshape(() => rows.push(row)),
    );
  const adders = [
    add("+ Numbered dice", ["numbered", "d6"]),
    add("+ Die with faces", ["faces", ""]),
  ];
  const counts = Array.from({ length: mostThrows + 1 }, (_, n) => [n, n ? `${n}` : "No limit"]);
  const throws = select(
    counts,
    set.throws,
    edit((count) => (set.throws = count)),
  );
  const total = make("input", {
    type: "checkbox",
    checked: set.total,
    onchange: edit(({ target }) => (set.total = target.checked)),
  });
  const rules = [
    line("Throws in a turn", throws),
    make("label", { className: "own" }, total, "Show the total"),
  ];
  return make(
    "div",
    { className: "set" },
    line(
      isDice ? "Name" : "Spinner’s name",
      input(
        name,
        edit((text) => (set.name = text)),
        { maxLength: 40 },
      ),
    ),
    ...lines,
    ...(isDice ? rules : []),
    make("div", { className: "row" }, ...(isDice ? adders : []), button("Delete set", remove)),
  );
}

export const KINDS = {
  switch: ({ name }, checked, set) =>
    make("input", { id: name, type: "checkbox", checked, onchange: (e) => set(e.target.checked) }),

  choice: ({ name, choices }, value, set) => select(choices, value, set, { id: name }),

  // What is no number goes to the firmware as it was typed, to be refused there.
  number({ name }, value, set) {
    const ontype = (text) => set(/^\s*\d+\s*$/.test(text) ? Number(text) : text);
    return input(value, ontype, { id: name, inputMode: "numeric", size: 5, maxLength: 9 });
  },

  faces: ({ name, label, choices, most }, value, set) =>
    listField(
      { id: name, className: "row", ariaLabel: label },
      value,
      set,
      (faces, edit, reshape) => {
        const pick = (face, n) =>
          select(
            choices,
            face,
            edit((other) => (faces[n] = other)),
            { ariaLabel: `Face ${n + 1}` },
          );
        const step = (sign, ariaLabel, disabled, alter) =>
          button(sign, reshape(alter), { ariaLabel, disabled });
        const fewer = step("−", "One face fewer", faces.length === 1, () => faces.pop());
        const more = step("+", "One face more", faces.length === most, () =>
          faces.push(faces.at(-1)),
        );
        return [...faces.map(pick), make("span", { className: "row" }, fewer, more)];
      },
    ),

  sets: ({ name, most, throws }, value, set) =>
    listField({ id: name, ariaLabel: "Sets" }, value, set, (sets, edit, reshape) => {
      function add(words, table, stem, row) {
        let number = 1;
        const push = () => {
          while (sets.some((taken) => taken.name === `${stem} ${number}`)) number++;
          sets.push({ table, name: `${stem} ${number}`, rows: [row], throws: 0, total: true });
        };
        return button(words, reshape(push), { disabled: sets.length >= most });
      }
      const dice = add("New set of dice", "dice", "Set", ["numbered", "2d6"]);
      const spinner = add("New spinner", "spinners", "Spinner", ["faces", "yes, no"]);
      return [
        ...sets.map((each, n) =>
          drawSet(
            each,
            throws,
            edit,
            reshape,
            reshape(() => sets.splice(n, 1)),
          ),
        ),
        make("div", { className: "row" }, dice, spinner),
      ];
    }),
};
