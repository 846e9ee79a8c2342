// What every script needs: finding elements, the status line, and a note for the next page.

export const one = (selector, within = document) => within.querySelector(selector);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function say(text, { problem = false } = {}) {
  const status = one("#status");
  status.hidden = false;
  status.classList.toggle("problem", problem);
  one("span", status).textContent = text;
}

const NOTE = "guardrails.note";

// What the page before this one left: {message, undo, draft, typedAhead}.
export const note = JSON.parse(sessionStorage.getItem(NOTE)) ?? {};
sessionStorage.removeItem(NOTE);

export function tellNextPage(fields) {
  sessionStorage.setItem(NOTE, JSON.stringify({ ...JSON.parse(sessionStorage.getItem(NOTE)), ...fields }));
}
