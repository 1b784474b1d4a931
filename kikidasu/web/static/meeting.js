import { countDown } from "./clock.js";
import { Rejected, eventsOf, postJson } from "./requests.js";

const [composer, box, sendButton, retryButton, trouble, turns, scroller, count, endForm] = [
  "composer", "line", "send", "retry", "trouble", "turns", "scroller", "count", "end",
].map((id) => document.getElementById(id));

// `sent` is a line that the server has not acknowledged. It keeps one key however often it is sent, and so makes one line.
const draftName = `draft ${composer.action}`;
const draft = JSON.parse(sessionStorage.getItem(draftName)) ?? { text: "", sent: null };
let unanswered = JSON.parse(composer.dataset.unanswered);
let busy = false;

function newKey() {
  // crypto.randomUUID is missing on plain-HTTP addresses.
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

function keepDraft(changes) {
  sessionStorage.setItem(draftName, JSON.stringify(Object.assign(draft, changes)));
  const length = [...draft.text.trim()].length;
  count.textContent = `${length} / ${composer.dataset.longest}`;
  count.classList.toggle("over", length > composer.dataset.longest);
}

function show(number, text) {
  let turn = document.getElementById(number);
  if (!turn) {
    const template = document.getElementById(number.startsWith("S") ? "rep-turn" : "customer-turn");
    turn = turns.appendChild(template.content.firstElementChild.cloneNode(true));
    turn.id = turn.querySelector(".number").textContent = number;
  }
  turn.querySelector("p").textContent = text;
  scrollToEnd();
}

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}

function setState(isBusy, message = "") {
  busy = isBusy;
  turns.setAttribute("aria-busy", busy);
  sendButton.disabled = busy || Boolean(draft.sent);
  retryButton.hidden = !unanswered;
  trouble.hidden = !message;
  trouble.firstElementChild.textContent = message;
}

function acknowledge(line, number) {
  unanswered = line;
  if (draft.sent?.key === line.key) {
    // Whatever was typed while the line was on its way stays in the box.
    if (box.value.startsWith(line.text)) box.value = box.value.slice(line.text.length);
    keepDraft({ text: box.value, sent: null });
  }
  // Another tab has spoken meanwhile.
  if (number > 1 && !document.getElementById(`S${number - 1}`)) location.reload();
  show(`S${number}`, line.text.trim());
}

async function send(line) {
  if (busy) return;
  setState(true);
  let number, reply = "";
  try {
    for await (const event of eventsOf(await postJson(composer.action, line), (event) => "reply" in event)) {
      if (event.saved) acknowledge(line, (number = event.saved));
      reply = event.reply ?? reply + (event.more ?? "");
      show(`C${number}`, reply);
    }
    unanswered = null;
    setState(false);
  } catch (error) {
    document.getElementById(`C${number}`)?.remove();
    // With no word from the server the line may or may not be saved; only sending it again can tell.
    if (!(error instanceof Rejected)) unanswered = line;
    else if (draft.sent?.key === line.key) {
      unanswered = null;
      keepDraft({ sent: null });
    }
    setState(false, error instanceof Rejected ? error.message : composer.dataset.offline);
  }
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  if (busy || draft.sent || !box.value.trim()) return;
  keepDraft({ text: box.value, sent: { key: newKey(), text: box.value } });
  send(draft.sent);
  box.focus();
});

box.addEventListener("keydown", (event) => {
  // Safari ends the composition before the Enter that confirms it; only keyCode 229 gives that Enter away.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  composer.requestSubmit();
});

box.addEventListener("input", () => keepDraft({ text: box.value }));
retryButton.addEventListener("click", () => send(unanswered));

endForm.addEventListener("submit", (event) => {
  const { fewest, tooShort, ending } = endForm.dataset;
  if (turns.querySelectorAll(".rep").length < fewest && !confirm(tooShort)) return event.preventDefault();
  Object.assign(endForm.querySelector("button"), { disabled: true, textContent: ending });
});

// A phone's keyboard takes its room from the conversation, whose end must stay in view.
new ResizeObserver(scrollToEnd).observe(scroller);

box.value = draft.text;
keepDraft({});
setState(false);
countDown(document.getElementById("clock"), () => location.reload());
if (draft.sent ?? unanswered) send(draft.sent ?? unanswered);
