// An element with data-key is pressed, or focused, by those keys.
//
// Text that was meant for a field must never run as shortcuts. So a key that saves (data-saves) works only once the
// keyboard has been still for a moment, after the page opens and after any letter that is no shortcut. If a field was
// asked for while the page before was leaving, no key works until Escape or a click.
//
// A slip is taken back at once, often before the next page is there. So an undo that came alone waits for stillness.

import { all, note, one, say, tellNextPage } from "./page.js";

const STILL_MILLISECONDS = 400;
const FIELDS = "input, textarea, select";
const UNDO = "u";

let paused = Boolean(note.typedAhead);
let leaving = false;
let opening = true;
let earlyKeys = note.earlyKeys ?? ""; // pressed while one page was leaving and the next was opening
let stillTimer;

export function setLeaving(value) {
  leaving = value;
  earlyKeys = "";
  tellNextPage({ earlyKeys });
}

function onStillness() {
  const undoes = opening && earlyKeys === UNDO && note.undo && !paused;
  opening = false;
  document.body.toggleAttribute("data-ready", true);
  if (undoes) one("#undo").click();
}

function awaitStillness() {
  clearTimeout(stillTimer);
  stillTimer = setTimeout(onStillness, STILL_MILLISECONDS);
}

function resume() {
  if (paused) say("The keys work again.");
  paused = false;
}

function moveInList(step) {
  const rows = all(".row");
  rows[Math.max(0, rows.indexOf(document.activeElement) + step)]?.focus();
}

function keyInField(event) {
  const leaves = event.key === "Enter" && !event.shiftKey && event.target.closest("#label");
  if (!leaves && event.key !== "Escape") return;
  event.preventDefault();
  event.target.blur();
}

function press(target, event) {
  const ready = document.body.hasAttribute("data-ready");
  event.preventDefault();
  if (event.repeat) return; // a key that is held down must not label answers unseen
  if (target.matches(FIELDS)) {
    if (leaving) return tellNextPage({ typedAhead: true });
    target.focus();
    target.setSelectionRange(target.value.length, target.value.length);
  } else if (target.hasAttribute("data-saves") && !ready) {
    say("Nothing was saved: that key came while the page was opening, or as part of a word.", { problem: true });
  } else if (!leaving) {
    target.click();
  }
}

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") resume();
  if (event.target.matches(FIELDS)) return keyInField(event);
  if (paused) return;
  awaitStillness();
  const key = event.key.toLowerCase();
  if (opening || leaving) earlyKeys += key;
  if (leaving) tellNextPage({ earlyKeys });
  if (earlyKeys === UNDO && opening) return;
  const target = all("[data-key]").find((each) => !each.hidden && each.dataset.key.split(" ").includes(key));
  if (target) press(target, event);
  else if (key === "j" || key === "k") moveInList(key === "j" ? 1 : -1);
  else if (/^\p{L}$/u.test(key)) document.body.removeAttribute("data-ready");
});

document.addEventListener("pointerdown", resume);
document.addEventListener("click", (event) => {
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (event.target.closest("a[data-key]") && !event.defaultPrevented && !opensElsewhere) leaving = true;
});

awaitStillness();
if (note.message) say(note.message);
if (paused) say(`${note.message ?? ""} What you typed since was not kept. Press Escape to use the keys again.`);
one(".row:target")?.focus();
