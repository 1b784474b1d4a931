import { Rejected, eventsOf, post } from "./requests.js";

const [card, verdict, preview, previewed, restart, trouble, progress, report] = [
  "card", "verdict", "preview", "previewed", "restart", "trouble", "progress", "report",
].map((id) => document.getElementById(id));
const emptyPreview = previewed.innerHTML;
const CHECK_AFTER_MS = 400;

let unsaved = "unsaved" in card.dataset, transcript = "", checks = 0, timer, added = 0;

function draft(more = {}) {
  return new URLSearchParams([...new FormData(card), ...Object.entries(more)]);
}

function reveal(field) {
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

async function working(button, work) {
  button.disabled = trouble.hidden = true;
  try {
    await work();
  } catch (error) {
    Object.assign(trouble, { hidden: false, textContent: error instanceof Rejected ? error.message : card.dataset.offline });
  }
  button.disabled = false;
}

card.addEventListener("input", edited);
card.addEventListener("submit", () => (unsaved = false));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

card.addEventListener("click", ({ target }) => {
  if ("add" in target.dataset) {
    const template = target.parentElement.querySelector("template");
    template.insertAdjacentHTML("beforebegin", template.innerHTML.replaceAll(".NEW.", `.new${++added}.`));
    template.previousElementSibling.querySelector("[name]").focus();
  } else if ("remove" in target.dataset) {
    target.closest("[data-tab]").querySelector("[data-add]").focus({ preventScroll: true });
    target.closest(".row").remove();
    edited();
  }
});

preview.addEventListener("submit", (event) => {
  event.preventDefault();
  working(preview.querySelector("button"), async () => {
    const answer = await (await post(preview.action, draft({ line: preview.elements.line.value, transcript }))).json();
    ({ transcript, html: previewed.innerHTML } = answer);
    previewed.scrollTop = previewed.scrollHeight;
    preview.reset();
  });
});

restart.addEventListener("click", () => ([transcript, previewed.innerHTML] = ["", emptyPreview]));

for (const button of document.querySelectorAll("[data-tool]")) {
  button.addEventListener("click", async () => {
    report.replaceChildren();
    Object.assign(progress, { hidden: false, value: 0 });
    await working(button, async () => {
      for await (const event of eventsOf(await post(button.dataset.tool, draft()), (event) => event.html)) {
        if (event.html) report.innerHTML = event.html;
        else progress.value = event.progress;
      }
    });
    progress.hidden = true;
  });
}

report.addEventListener("click", (event) => {
  const field = card.elements[event.target.dataset.field];
  if (!field) return;
  event.preventDefault();
  reveal(field);
  field.focus();
});

checkSoon();
