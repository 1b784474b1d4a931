export const turns = document.getElementById("turns");
const scroller = document.getElementById("scroller");

function append(templateId) {
  return turns.appendChild(document.getElementById(templateId).content.firstElementChild.cloneNode(true));
}

function fill(turn, number, text) {
  turn.querySelector(".number").textContent = number;
  turn.querySelector("p").textContent = text;
  scrollToEnd();
  return turn;
}

export function show(number, text) {
  const turn = document.getElementById(number) ?? append(number.startsWith("S") ? "rep-turn" : "customer-turn");
  return fill(Object.assign(turn, { id: number }), number, text);
}

/** A prompt to a silent rep has no number. */
export function showPrompt(text) {
  const turn = fill(append("customer-turn"), "", text);
  turn.removeAttribute("id");
  turn.classList.add("prompt");
}

function scrollToEnd() {
  scroller.scrollTop = scroller.scrollHeight;
}

// A phone's keyboard takes its room from the conversation, whose end must stay in view.
new ResizeObserver(scrollToEnd).observe(scroller);
