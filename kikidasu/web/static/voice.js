import { BrowserEar } from "./browser_ear.js";
import { Mouth } from "./mouth.js";
import { Rejected } from "./requests.js";
import { ServerEar } from "./server_ear.js";

const [panel, onButton, offButton, talk, handsFree, status, consent] = [
  "voice", "voice-on", "voice-off", "talk", "hands-free", "listening", "consent",
].map((id) => document.getElementById(id));

const letters = (text) => text.normalize("NFKC").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Joins an ear and a mouth to the page. Everything that it returns does nothing while voice is off. */
export function setUpVoice({ onPhrase, onActivity, onTrouble }) {
  const settings = JSON.parse(panel?.dataset.settings ?? "{}");
  const mouth = new Mouth(settings, onActivity);
  const isBackchannel = (text) => new RegExp(`^${settings.backchannel}$`).test(letters(text));
  let ear = null, hearing = false, overPlayback = false;

  const listener = {
    began() {
      [hearing, overPlayback] = [true, mouth.speaking];
      if (settings.barge_in || !overPlayback) status.textContent = settings.texts.hearing;
      onActivity();
    },
    /** `text` is what has been made out so far, where the ear knows. */
    goesOn(text) {
      if (settings.barge_in && !(text && isNoLine(text))) mouth.hush();
    },
    /** `heard` is a promise, since a transcription takes time. */
    async ended(heard) {
      const duringPlayback = overPlayback;
      hearing = false;
      try {
        if (duringPlayback && !settings.barge_in) return;
        status.textContent = settings.texts.transcribing;
        const text = (await heard()).trim();
        if (!text) throw new Rejected(settings.not_recognised);
        if (!(duringPlayback && isNoLine(text))) onPhrase(text);
      } catch (error) {
        onTrouble(error instanceof Rejected ? error.message : settings.texts.service_failed);
      } finally {
        showReady();
        onActivity();
      }
    },
    failed(reason) {
      switchOff();
      onTrouble(settings.texts[reason]);
    },
  };

  /** A listener's はい, or the customer's own voice coming back through the microphone. */
  function isNoLine(text) {
    return isBackchannel(text) || (letters(text).length > 5 && letters(mouth.said).includes(letters(text)));
  }

  function showReady() {
    status.textContent = ear && handsFree.checked ? settings.texts.ready : "";
  }

  function showControls() {
    onButton.hidden = Boolean(ear);
    offButton.hidden = handsFree.parentElement.hidden = !ear;
    talk.hidden = !ear || handsFree.checked;
    showReady();
  }

  async function obstacle() {
    if (settings.unavailable) return settings.unavailable;
    if (!navigator.mediaDevices) return settings.texts.no_https;
    if (!settings.host && !BrowserEar.exists) return settings.texts.no_recognition;
    const devices = await navigator.mediaDevices.enumerateDevices();
    return devices.some((device) => device.kind === "audioinput") ? "" : settings.texts.no_microphone;
  }

  async function switchOn() {
    consent.close(); // Closing it later would take the focus back from the button to talk.
    mouth.wake();
    try {
      ear = await new (settings.host ? ServerEar : BrowserEar)(settings, listener).open();
    } catch (error) {
      return listener.failed(error.name === "NotAllowedError" ? "denied" : "no_microphone");
    }
    mouth.on = true;
    ear.listenAlways(handsFree.checked);
    showControls();
    (handsFree.checked ? offButton : talk).focus();
    if (!document.getElementById("S1")) mouth.say(document.querySelector("#C0 p")?.textContent ?? "");
  }

  function closeEar() {
    ear?.close();
    [ear, hearing] = [null, false];
    showControls();
  }

  function switchOff() {
    mouth.hush();
    mouth.on = false;
    closeEar();
  }

  function press(down) {
    if (!ear || String(down) === talk.ariaPressed) return;
    talk.ariaPressed = down;
    down ? ear.press() : ear.release();
    if (down) listener.goesOn();
  }

  if (panel) {
    onButton.disabled = false;
    onButton.addEventListener("click", async () => {
      const reason = await obstacle();
      onTrouble(reason);
      if (!reason) Object.assign(consent, { returnValue: "" }).showModal();
    });
    consent.addEventListener("submit", ({ submitter }) => submitter.value && switchOn());
    offButton.addEventListener("click", switchOff);
    handsFree.addEventListener("change", () => {
      ear.listenAlways(handsFree.checked);
      showControls();
    });
    talk.addEventListener("pointerdown", (event) => {
      talk.setPointerCapture(event.pointerId);
      press(true);
    });
    talk.addEventListener("keydown", ({ key }) => [" ", "Enter"].includes(key) && press(true));
    for (const name of ["pointerup", "pointercancel", "keyup", "blur"]) talk.addEventListener(name, () => press(false));
    talk.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  return {
    awaitReply: () => mouth.awaitReply(),
    follow: (text, whole) => mouth.follow(text, whole),
    say: (text) => mouth.say(text),
    hush: () => mouth.hush(),
    isActive: () => hearing || mouth.speaking,
    /** The microphone closes; the closing words are still spoken. */
    finish() {
      if (!panel) return;
      closeEar();
      panel.hidden = true;
    },
  };
}
