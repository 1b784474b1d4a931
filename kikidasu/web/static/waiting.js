// A model can take a minute; the button says so, and cannot be pressed twice.
for (const form of document.querySelectorAll("form[data-waiting]")) {
  form.addEventListener("submit", () => {
    Object.assign(form.querySelector("button"), { disabled: true, textContent: form.dataset.waiting });
  });
}
