/** Counts down from the server's figure, so a wrong clock on the device does not matter. */
export function countDown(element, whenOver) {
  const end = Date.now() + (Number(element.dataset.seconds) + 1) * 1000;
  const timer = setInterval(tick, 500);
  function tick() {
    const left = Math.max(0, Math.floor((end - Date.now()) / 1000));
    element.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    element.classList.toggle("soon", left < 180);
    if (Date.now() >= end) {
      clearInterval(timer);
      whenOver();
    }
  }
  tick();
}
