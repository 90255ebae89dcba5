// How the page uses the device's screen: the tower or the table view, the party view's place, and
// staying awake.

// In a smaller window than these, the whole tower's keys would be too small to touch.
const CRAMPED = matchMedia(
  "(max-height: 470px), (max-width: 300px), (max-height: 560px) and (max-aspect-ratio: 13/10)",
);
// Room for the party view beside a tower of the same size.
const WIDE = matchMedia("(min-width: 900px) and (min-height: 471px) and (min-aspect-ratio: 13/10)");
// Longer than any turn, and short enough that a phone left on the table goes to sleep.
const AWAKE_MS = 30 * 60 * 1000;

let filling = false;
let sleepTimer = null;
let lock = null; // a promise of the wake lock, from when it is asked for until it is lost

function holdLock() {
  const wanted = (filling || sleepTimer !== null) && !document.hidden;
  if (!wanted) {
    lock?.then((held) => held?.release());
    lock = null;
  } else if (!lock && navigator.wakeLock) {
    const lost = () => {
      if (lock === asked) lock = null; // the next press asks again
    };
    const asked = navigator.wakeLock.request("screen").then((held) => {
      held.addEventListener("release", lost);
      return held;
    }, lost);
    lock = asked;
  }
}

/** Somebody is playing. */
export function stayAwake() {
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => {
    sleepTimer = null;
    holdLock();
  }, AWAKE_MS);
  holdLock();
}

/** `scores` opens the party view's `sheet`. In a wide full screen it switches between the views. */
export function offerViews(button, scores, sheet, placeParty) {
  let scoring = false;

  function show(fill = filling) {
    filling = fill;
    button.setAttribute("aria-pressed", filling);
    const { classList } = document.body;
    const beside = WIDE.matches && (!filling || scoring !== classList.contains("following"));
    classList.toggle("filling", filling);
    classList.toggle("beside", beside);
    classList.toggle("table", !beside && (filling || CRAMPED.matches));
    if (WIDE.matches) scores.setAttribute("aria-pressed", beside);
    else scores.removeAttribute("aria-pressed");
    placeParty(beside);
    holdLock();
  }

  button.addEventListener("click", () => {
    show(!filling);
    // Where the browser keeps its bars, as on an iPhone, the view still fills the window.
    if (filling) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  });
  scores.addEventListener("click", () => {
    if (!WIDE.matches) return sheet.showModal();
    scoring = !scoring;
    show();
  });
  document.addEventListener("fullscreenchange", () => show(Boolean(document.fullscreenElement)));
  document.addEventListener("visibilitychange", holdLock);
  for (const query of [CRAMPED, WIDE]) query.addEventListener("change", () => show());
  show();
}
