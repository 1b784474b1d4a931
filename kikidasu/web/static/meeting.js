import { countDown } from "./clock.js";
import { Rejected, eventsOf, postJson } from "./requests.js";
import { show, showPrompt, turns } from "./transcript.js";
import { setUpVoice } from "./voice.js";

const [composer, box, sendButton, retryButton, trouble, overBanner, count, endForm] = [
  "composer", "line", "send", "retry", "trouble", "over", "count", "end",
].map((id) => document.getElementById(id));

// `sent` is a line that the server has not acknowledged. It keeps one key however often it is sent, and so makes one line.
const draftName = `draft ${composer.action}`;
const draft = JSON.parse(sessionStorage.getItem(draftName)) ?? { text: "", sent: null };
let unanswered = JSON.parse(composer.dataset.unanswered);
let busy = false, over = false, corrects = 0, waitingSpeech = "", silenceTimer;

const voice = setUpVoice({ onPhrase: sendSpoken, onActivity: heedVoice, onTrouble: (message) => setState(busy, message) });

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

function setState(isBusy, message = "") {
  busy = isBusy;
  turns.setAttribute("aria-busy", busy);
  sendButton.disabled = busy || Boolean(draft.sent);
  retryButton.hidden = !unanswered || busy;
  trouble.hidden = !message || over;
  trouble.firstElementChild.textContent = message;
  watchSilence();
}

/** Typing, speaking and listening all count as not being silent. */
function watchSilence() {
  clearTimeout(silenceTimer);
  const seconds = Number(composer.dataset.patience);
  if (seconds && !busy && !over && !unanswered) silenceTimer = setTimeout(reportSilence, seconds * 1000);
}

/** What was said while a reply was on its way waits until the customer has finished speaking. */
function heedVoice() {
  watchSilence();
  if (waitingSpeech && !voice.isActive()) sendSpoken("");
}

async function reportSilence() {
  if (!voice.isActive()) {
    const answer = await postJson(composer.dataset.silence, {}).then((response) => response.json()).catch(() => ({}));
    if (answer.over) return finish(answer.over);
    if (answer.prompt) {
      showPrompt(answer.prompt);
      voice.say(answer.prompt);
    }
  }
  watchSilence();
}

function finish(message) {
  over = composer.hidden = endForm.hidden = true;
  overBanner.firstElementChild.textContent = message;
  overBanner.hidden = false;
  overBanner.querySelector("a").focus();
  turns.querySelector(".correct")?.remove();
  voice.finish();
}

function acknowledge(line, number) {
  unanswered = line;
  if (draft.sent?.key === line.key) {
    // Whatever was typed while the line was on its way stays in the box.
    if (!line.spoken && box.value.startsWith(line.text)) box.value = box.value.slice(line.text.length);
    keepDraft({ text: box.value, sent: null });
  }
  // Another tab has spoken meanwhile.
  if (number > 1 && !document.getElementById(`S${number - 1}`)) location.reload();
  turns.querySelector(".correct")?.remove();
  const turn = show(`S${number}`, line.text.trim());
  if (line.spoken && !over) offerCorrection(turn, number, line.text);
}

function offerCorrection(turn, number, text) {
  const button = turn.querySelector(".said").appendChild(document.getElementById("correct").content.firstChild.cloneNode(true));
  button.addEventListener("click", () => {
    corrects = number;
    keepDraft({ text: (box.value = text) });
    box.focus();
  });
}

async function send(line) {
  if (busy) return;
  setState(true);
  voice.awaitReply();
  let number, reply = "";
  try {
    for await (const event of eventsOf(await postJson(composer.action, line), (event) => "reply" in event)) {
      if (event.over) finish(event.over);
      if (event.saved) acknowledge(line, (number = event.saved));
      reply = event.reply ?? reply + (event.more ?? "");
      if (number) show(`C${number}`, reply);
      voice.follow(reply, "reply" in event);
    }
    if (!reply) document.getElementById(`C${number}`).remove();
    unanswered = null;
    setState(false);
    heedVoice();
  } catch (error) {
    withdraw(line, number, error);
  }
}

function withdraw(line, number, error) {
  voice.hush();
  document.getElementById(`C${number}`)?.remove();
  // With no word from the server the line may or may not be saved; only sending it again can tell.
  if (!(error instanceof Rejected)) unanswered = line;
  else if (draft.sent?.key === line.key) {
    unanswered = null;
    corrects = line.corrects ?? 0;
    if (line.spoken) box.value += line.text;
    keepDraft({ sent: null });
  }
  keepDraft({ text: (box.value = `${box.value} ${waitingSpeech}`.trim()) });
  waitingSpeech = "";
  setState(false, error instanceof Rejected ? error.message : (error.said ?? composer.dataset.offline));
}

function sendSpoken(text) {
  waitingSpeech = `${waitingSpeech} ${text}`.trim();
  if (busy || draft.sent || over) return;
  keepDraft({ sent: { key: newKey(), text: waitingSpeech, spoken: true } });
  [waitingSpeech, corrects] = ["", 0];
  send(draft.sent);
}

composer.addEventListener("submit", (event) => {
  event.preventDefault();
  if (busy || draft.sent || !box.value.trim()) return;
  keepDraft({ text: box.value, sent: { key: newKey(), text: box.value, corrects } });
  corrects = 0;
  send(draft.sent);
  box.focus();
});

box.addEventListener("keydown", (event) => {
  // Safari ends the composition before the Enter that confirms it; only keyCode 229 gives that Enter away.
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  composer.requestSubmit();
});

box.addEventListener("input", () => {
  if (!box.value.trim()) corrects = 0;
  keepDraft({ text: box.value });
  watchSilence();
});
retryButton.addEventListener("click", () => send(unanswered));

endForm.addEventListener("submit", (event) => {
  const { fewest, tooShort, ending } = endForm.dataset;
  if (turns.querySelectorAll(".rep").length < fewest && !confirm(tooShort)) return event.preventDefault();
  Object.assign(endForm.querySelector("button"), { disabled: true, textContent: ending });
});

box.value = draft.text;
keepDraft({});
setState(false);
countDown(document.getElementById("clock"), () => location.reload());
if (draft.sent ?? unanswered) send(draft.sent ?? unanswered);
