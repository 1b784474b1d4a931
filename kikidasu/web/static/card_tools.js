import { card, draft, reveal } from "./editor.js";
import { Rejected, eventsOf, post } from "./requests.js";

const [preview, previewed, restart, trouble, progress, report] = [
  "preview", "previewed", "restart", "trouble", "progress", "report",
].map((id) => document.getElementById(id));
const emptyPreview = previewed.innerHTML;
let transcript = "";

async function working(button, work) {
  button.disabled = trouble.hidden = true;
  try {
    await work();
  } catch (error) {
    Object.assign(trouble, { hidden: false, textContent: error instanceof Rejected ? error.message : card.dataset.offline });
  }
  button.disabled = false;
}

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
