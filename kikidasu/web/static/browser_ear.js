import { LOCALES } from "./mouth.js";

const recognitionClass = () => window.SpeechRecognition ?? window.webkitSpeechRecognition;
const REASONS = { "not-allowed": "denied", "service-not-allowed": "no_recognition", "audio-capture": "no_microphone" };

/** The browser's own recognition. One run of it is one phrase. */
export class BrowserEar {
  #run = null;
  #always = false;
  #pressed = false;
  #timer;

  static get exists() {
    return Boolean(recognitionClass());
  }

  constructor(settings, listener) {
    Object.assign(this, { settings, listener });
  }

  async open() {
    return this;
  }

  listenAlways(always) {
    this.#always = always;
    if (this.#run) this.#run.stop();
    else if (always) this.#start(false);
  }

  press() {
    // The last run may still be ending; the next then starts when it has.
    this.#pressed = Boolean(this.#run);
    if (this.#pressed) return;
    this.listener.began();
    this.#start(true);
  }

  release() {
    this.#pressed = false;
    this.#run?.stop();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#run) Object.assign(this.#run, { onend: null, onerror: null, onresult: null }).abort();
    [this.#run, this.#always, this.#pressed] = [null, false, false];
  }

  #start(began) {
    const options = { lang: LOCALES[this.settings.language], continuous: true, interimResults: true };
    const run = (this.#run = Object.assign(new (recognitionClass())(), options));
    let text = "";
    run.onresult = ({ results }) => {
      text = [...results].map((result) => result[0].transcript).join("");
      if (!began) this.listener.began();
      began = true;
      this.listener.goesOn(text);
      clearTimeout(this.#timer);
      if (this.#always) this.#timer = setTimeout(() => run.stop(), this.settings.end_of_phrase * 1000);
    };
    run.onerror = ({ error }) => ["no-speech", "aborted"].includes(error) || this.listener.failed(REASONS[error] ?? "service_failed");
    // The browser also ends a run by itself, after a long silence.
    run.onend = () => {
      this.#run = null;
      if (began) this.listener.ended(async () => text);
      if (this.#always) this.#start(false);
      else if (this.#pressed) this.press();
    };
    run.start();
  }
}
