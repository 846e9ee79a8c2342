// Saving, withdrawing and undoing the reviewer's own labels. Other people's are never changed or shown as theirs.

import { setLeaving } from "./keys.js";
import { all, note, one, say, tellNextPage } from "./page.js";

const NAME = "guardrails.name";
const form = one("#label");
const undoButton = one("#undo");
const api = new URL(undoButton.dataset.action, location.origin).href;
const labelsOf = new Map(all("[data-labels]").map((element) => [element, JSON.parse(element.dataset.labels)]));
let busy = false;
let edited = false;
let warned = false;
let relevanceSaved = Promise.resolve();

const reviewer = () => form.evaluator_name.value.trim();
const ownLabel = (element) => labelsOf.get(element).find((label) => label.evaluator_name === reviewer());
const subject = () => ({ answer_id: JSON.parse(form.dataset.answer) });

async function request(address, options) {
  const response = await fetch(address, options);
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

async function save({ id, ...label }) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(label) };
  return (await request(api, options)).json();
}

const withdraw = (id) => request(`${api}/${id}`, { method: "DELETE" });
const report = (error) => say(`Not saved: ${error.message}`, { problem: true });

// Makes a change and then opens a page. Until that page is there, no second change is made.
async function changeAndGo(change, address) {
  if (busy) return;
  busy = true;
  setLeaving(true);
  try {
    await relevanceSaved;
    tellNextPage(await change());
    edited = false;
    location.assign(address);
  } catch (error) {
    busy = false;
    setLeaving(false);
    report(error);
  }
}

function knowsReviewer() {
  if (reviewer()) return true;
  say("Nothing was saved. Type your name, press Enter, and choose again.", { problem: true });
  form.evaluator_name.focus();
  return false;
}

function labelAnswer(outcome) {
  if (!knowsReviewer()) return;
  const before = ownLabel(form);
  // The reasons for the opposite label are not reasons for this one.
  const reasonsWereFor = before?.outcome ?? note.draft?.outcome;
  const keepsReasons = edited || reasonsWereFor === outcome;
  const [category, critique] = [form.category, form.critique].map((field) => (keepsReasons && field.value.trim()) || null);
  const dropsReasons = !keepsReasons && (form.category.value || form.critique.value);
  const next = one("#next");
  changeAndGo(async () => {
    const saved = await save({ ...subject(), evaluator_name: reviewer(), outcome, category, critique });
    let message = `Saved as ${outcome ? "pass" : "fail"}.`;
    if (dropsReasons) message += " The reasons for your opposite label were left out.";
    if (!next) message += " That was the last one.";
    const draft = before ? undefined : { outcome, category, critique };
    return { message, undo: { id: saved.id, restore: before && { ...before, ...subject() }, draft, page: here() } };
  }, (next ?? one("#list")).href);
}

function withdrawLabel() {
  const label = ownLabel(form);
  const draft = edited ? { category: form.category.value, critique: form.critique.value, edited } : undefined;
  changeAndGo(async () => {
    await withdraw(label.id);
    return { message: "Your label is withdrawn.", draft, undo: { restore: { ...label, ...subject() }, page: here() } };
  }, here());
}

function undo({ id, restore, draft, page }) {
  if (!mayLeave()) return;
  changeAndGo(async () => {
    await (restore ? save(restore) : withdraw(id));
    return { message: restore ? "Your earlier label is back." : "Your label is withdrawn.", draft };
  }, page);
}

// One after another, so that the last of two quick presses is the one that stays. `choose` gives undefined for no mark.
function labelSource(source, choose) {
  if (!knowsReviewer()) return;
  const change = async () => {
    const before = ownLabel(source);
    const outcome = choose(before?.outcome);
    const labels = labelsOf.get(source).filter((label) => label !== before);
    if (outcome === undefined) await withdraw(before.id);
    else labels.push(await save({ source_id: source.dataset.source, evaluator_name: reviewer(), outcome }));
    labelsOf.set(source, labels);
    showOwnLabels();
  };
  relevanceSaved = relevanceSaved.then(change).catch(report);
}

function showOwnLabels() {
  for (const element of labelsOf.keys()) {
    const outcome = String(ownLabel(element)?.outcome);
    for (const button of all("[aria-pressed]", element)) button.ariaPressed = String(button.value === outcome);
  }
  for (const mark of all("[data-by]")) mark.hidden = mark.dataset.by === reviewer();
  one("#withdraw").hidden = !ownLabel(form);
  if (edited) return;
  const reasons = note.draft ?? ownLabel(form);
  form.category.value = reasons?.category ?? "";
  form.critique.value = reasons?.critique ?? "";
  edited = Boolean(note.draft?.edited);
}

function here() {
  return location.pathname + location.search;
}

function mayLeave() {
  if (edited && !warned) {
    warned = true;
    say("What you wrote is not saved: choose pass or fail, or go again to drop it.", { problem: true });
    return false;
  }
  return true;
}

function setUpSource(source) {
  for (const button of all(".relevance button", source)) {
    const pressed = button.value === "true";
    button.onclick = () => labelSource(source, (outcome) => (outcome === pressed ? undefined : pressed));
  }
  const key = one(".relevance kbd", source);
  if (!key) return;
  const following = new Map([[undefined, true], [true, false]]);
  Object.assign(key.dataset, { key: source.dataset.number, saves: "" });
  key.onclick = () => {
    source.scrollIntoView({ block: "nearest" });
    labelSource(source, (outcome) => following.get(outcome));
  };
}

function setUpForm() {
  form.evaluator_name.value = localStorage.getItem(NAME) ?? "";
  showOwnLabels();
  form.addEventListener("input", ({ target }) => {
    if (target === form.evaluator_name) {
      localStorage.setItem(NAME, target.value);
      showOwnLabels();
    } else {
      edited = true;
      warned = false;
    }
  });
  for (const button of all(".choices button")) button.onclick = () => labelAnswer(button.value === "true");
  one("#withdraw").onclick = withdrawLabel;
  all(".source").forEach(setUpSource);
  for (const link of all("a[href]")) link.onclick = (event) => mayLeave() || event.preventDefault();
  // The browser asks for itself about Back, reloading and closing.
  addEventListener("beforeunload", (event) => edited && !warned && event.preventDefault());
}

if (form) setUpForm();
if (note.undo) {
  undoButton.hidden = false;
  undoButton.onclick = () => undo(note.undo);
}
