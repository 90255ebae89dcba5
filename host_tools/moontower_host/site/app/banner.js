// A line at the top of the page, with one thing to do about it. Nobody has to answer it.

import { tr } from "./words.js";

// It may cover the top of the tower's screen, so play sends it away once it could have been read.
const READ_MS = 5000;
const SHOWN_MS = 30_000;

/** `onAnswer` is called if either button is pressed. */
export function banner(text, label, action, onAnswer = () => {}) {
  const bar = Object.assign(document.createElement("aside"), { id: "banner" });
  bar.setAttribute("aria-live", "polite");
  document.getElementById(bar.id)?.remove();
  document.body.append(bar);
  bar.append(Object.assign(document.createElement("p"), { textContent: text }));
  for (const [textContent, work] of [[label, action], [tr("Later")]]) {
    const onclick = () => {
      bar.remove();
      onAnswer();
      work?.();
    };
    const button = document.createElement("button");
    bar.append(Object.assign(button, { className: "pill", textContent, onclick }));
  }
  const onPress = ({ target }) => bar.contains(target) || bar.remove();
  setTimeout(() => addEventListener("pointerdown", onPress, { once: true }), READ_MS);
  setTimeout(() => bar.remove(), SHOWN_MS);
}
