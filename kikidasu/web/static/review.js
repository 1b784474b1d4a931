const form = document.getElementById("review");

// Only credit has a line to choose.
for (const pair of form.querySelectorAll(".verdict")) {
  const [status, line] = pair.querySelectorAll("select");
  const update = () => (line.hidden = !["elicited", "partial"].includes(status.value));
  status.addEventListener("change", update);
  update();
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.isComposing) form.requestSubmit();
});
