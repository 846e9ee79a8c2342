// The review pages' script: filters, evidence and examples here, and the keys and labels that it imports.

import "./labels.js";
import { all, one, say } from "./page.js";

async function copyExample() {
  const example = one("#example");
  try {
    await navigator.clipboard.writeText(example.textContent);
    say(`Copied. Paste it ${example.dataset.place}.`);
  } catch {
    // Browsers give no clipboard to a page over plain HTTP from another machine.
    example.closest("details").open = true;
    getSelection().selectAllChildren(example);
    say("The example is selected: copy it.");
  }
}

function light(element) {
  const tied = element.dataset.claims.split(" ").flatMap((claim) => all(`.case [data-claims~="${claim}"]`));
  for (const lit of all(".lit")) lit.classList.remove("lit");
  for (const each of tied) each.classList.add("lit");
  return tied;
}

one("#copy")?.addEventListener("click", copyExample);

for (const name of ["mouseover", "focusin"]) {
  document.addEventListener(name, ({ target }) => {
    const claim = target.closest(".case [data-claims]");
    if (claim) light(claim);
  });
}
for (const claim of all("#exchange [data-claims], #claims [data-claims]")) {
  claim.onclick = () => light(claim).at(-1).scrollIntoView({ block: "nearest", behavior: "smooth" });
}

// Evidence far down a long source is brought into sight within its box.
for (const box of all(".source .scroll:has(.claim)")) {
  const offset = one(".claim", box).getBoundingClientRect().top - box.getBoundingClientRect().top;
  if (offset > box.clientHeight - 40) box.scrollTop = offset - box.clientHeight / 2;
}

for (const select of all(".filters select")) select.addEventListener("change", () => select.form.submit());

// A page that the browser kept would show the labels as they were, and a filter that was chosen but not applied.
addEventListener("pageshow", ({ persisted }) => (persisted ? location.reload() : one(".filters")?.reset()));
