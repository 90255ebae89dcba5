// Tells the news aloud, for a child who cannot read the screen yet.

import { language, later, tr } from "./words.js";

const SETTING = "moontower-voice";
const RATE = 0.95;
const LONGEST_QUEUE = 3;
const ALONE_MS = 90_000; // with no press for this long, the Decoration has nobody to read to
const NO_VOICE = later("This device has no voice of its own for this language.");
// Apple's joke and robot voices. Safari gives their identifiers, and other browsers their names.
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;
const NOVELTY_NAMES = (
  "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Fred,Good News,Jester,Junior,Kathy,Organ," +
  "Ralph,Superstar,Trinoids,Whisper,Wobble,Zarvox"
).split(",");

/** One line of the screen's text as it is said: "[1 Bank]" names a key, and "|" is a pause. */
function sentence(line) {
  const said = line
    .replace(/\[(\d) ([^\]]*)\]/g, (_, n, label) => tr("Key %(n)d, %(label)s.", { n, label }))
    .replace(/ \| /g, ". ")
    .replace(/(\d)\/(\d)/g, (_, n, total) => tr("%(n)d of %(total)d", { n, total }))
    .replace(/\p{Lu}{2,}/gu, (word) => word.toLowerCase()) // or some voices would spell it
    .trim();
  return /[.!?]$/.test(said) ? said : `${said}.`;
}

/** Such as "en-US", or nothing if it is not the page's language. Android says "en_US" or "eng-USA-f000". */
function ours(tag) {
  const [, tongue = "", country] = tag.match(/^([a-z]{2,3})(?:$|[-_]([a-z]{2})?)/i) ?? [];
  if (!tongue || new Intl.Locale(tongue).language !== language()) return "";
  return country ? `${language()}-${country.toUpperCase()}` : language();
}

/** Some voices send their text to a server, so only the device's own will do. */
function ownVoice() {
  const own = speechSynthesis.getVoices().filter((v) => v.localService && ours(v.lang));
  // Safari calls every voice the default, and may list the jokes first.
  const defaults = own.filter((v) => v.default);
  if (defaults.length === 1) return defaults[0];
  const plain = own.filter((v) => !NOVELTY.test(v.voiceURI) && !NOVELTY_NAMES.includes(v.name));
  const local = plain.filter((v) => ours(v.lang) === ours(navigator.language));
  return local.find((v) => v.default) ?? local[0] ?? plain[0] ?? own[0];
}

export class Voice {
  #button;
  #warn;
  #rename;
  #on = false;
  #allowed = false;
  #lines = []; // of the last screen
  #pressed = false; // since that screen
  #pressedAt = performance.now();
  #queue = []; // the first is being spoken

  /** `rename` may change the words just before they are said. */
  constructor(button, warn, rename = (words) => words) {
    this.#button = button;
    this.#warn = warn;
    this.#rename = rename;
    button.hidden = !window.speechSynthesis;
    if (button.hidden) return;
    speechSynthesis.getVoices(); // some browsers load them on the first request
    try {
      this.#switch(localStorage.getItem(SETTING) === "on");
    } catch {} // storage is refused, so the voice starts off
    button.addEventListener("click", () => {
      this.#switch(!this.#on);
      this.#say(this.#lines);
      try {
        localStorage.setItem(SETTING, this.#on ? "on" : "off");
      } catch {} // it lasts for this visit
    });
  }

  /** An iPhone speaks only once it has been asked to during a touch, and results come later. */
  allow() {
    if (this.#on && !this.#allowed) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    this.#allowed ||= this.#on;
  }

  /** A press makes whatever was being said old news. */
  interrupt() {
    this.#pressed = true;
    this.#pressedAt = performance.now();
    this.hush();
  }

  hush() {
    if (this.#queue.splice(0).length) speechSynthesis.cancel();
  }

  /** After a press, all of it. When the tower moves by itself, only what is new. */
  read(text) {
    if (!text) return;
    const lines = text.split("\n");
    const news = lines.filter((line) => this.#pressed || !this.#lines.includes(line));
    if (performance.now() - this.#pressedAt < ALONE_MS) this.#say(news);
    this.#lines = lines;
    this.#pressed = false;
  }

  #switch(on) {
    this.#on = on;
    this.#button.setAttribute("aria-pressed", on);
    this.hush();
  }

  #say(lines) {
    if (!this.#on || !lines.length || document.hidden) return;
    const voice = ownVoice();
    if (!voice && speechSynthesis.getVoices().length) return this.#giveUp();
    const utterance = new SpeechSynthesisUtterance(this.#rename(lines.map(sentence).join(" ")));
    Object.assign(utterance, { lang: ours(voice?.lang ?? language()), rate: RATE }, voice && { voice });
    utterance.onend = utterance.onerror = ({ error }) => {
      if (this.#queue[0] !== utterance) return;
      if (/unavailable|failed/.test(error)) return this.#giveUp();
      this.#queue.shift();
      if (this.#queue.length) speechSynthesis.speak(this.#queue[0]);
    };
    if (this.#queue.length > LONGEST_QUEUE) this.#queue.splice(1, 1);
    if (this.#queue.push(utterance) === 1) speechSynthesis.speak(utterance);
  }

  #giveUp() {
    this.#switch(false);
    this.#warn(tr(NO_VOICE));
  }
}
