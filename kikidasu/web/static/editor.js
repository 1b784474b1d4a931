import { post } from "./requests.js";

export const card = document.getElementById("card");
const verdict = document.getElementById("verdict");
const CHECK_AFTER_MS = 400;

let unsaved = "unsaved" in card.dataset, checks = 0, timer, added = 0;

export function draft(more = {}) {
  return new URLSearchParams([...new FormData(card), ...Object.entries(more)]);
}

export function reveal(field) {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
}

function mark({ field, message }, kind) {
  const input = card.elements[field];
  if (!input) return;
  input.after(Object.assign(document.createElement("span"), { className: `mark banner ${kind}`, textContent: message }));
  if (kind === "bad") {
    input.setAttribute("aria-invalid", true);
    reveal(input);
  }
}

async function check() {
  const number = ++checks;
  const { problems, notes } = await (await post(card.dataset.check, draft())).json();
  if (number !== checks) return;
  for (const old of card.querySelectorAll(".mark")) old.remove();
  for (const old of card.querySelectorAll("[aria-invalid]")) old.removeAttribute("aria-invalid");
  // An empty form is not scolded field by field before anything has been typed.
  if (unsaved || card.elements.base.value !== "{}") for (const problem of problems) mark(problem, "bad");
  for (const note of notes) mark(note, "warning");
  verdict.className = `tag ${problems.length ? "bad" : "good"}`;
  verdict.textContent = problems.length ? `${card.dataset.unsound} ${problems.length}` : card.dataset.sound;
}

function checkSoon() {
  clearTimeout(timer);
  timer = setTimeout(() => check().catch(() => (verdict.textContent = "")), CHECK_AFTER_MS);
}

function edited() {
  unsaved = true;
  checkSoon();
}

card.addEventListener("input", ({ target }) => {
  if (target.name.endsWith(".enabled")) target.closest(".row")?.classList.toggle("off", target.value === "FALSE");
  edited();
});
card.addEventListener("submit", ({ submitter }) => {
  unsaved = false;
  if (submitter?.hasAttribute("formaction")) submitter.textContent = card.dataset.working;
});
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

card.addEventListener("click", ({ target }) => {
  if ("add" in target.dataset) {
    const template = target.parentElement.querySelector("template");
    template.insertAdjacentHTML("beforebegin", template.innerHTML.replace(/(?<=[.=])NEW\b/g, `new${++added}`));
    template.previousElementSibling.querySelector("[name]").focus();
  } else if ("remove" in target.dataset) {
    target.closest("[data-tab]").querySelector("[data-add]").focus({ preventScroll: true });
    target.closest(".row").remove();
    edited();
  }
});

checkSoon();
