const SENTENCE_END = /[。！？]+[」』）]*|[.!?]+["'”’)]*(?=\s)/g;
const FILLER_AFTER_MS = 350;
export const LOCALES = { ja: "ja-JP", en: "en-US" };

/** Speaks the customer's reply, sentence by sentence as it arrives. */
export class Mouth {
  on = false;
  said = "";
  #queued = new Set();
  #hushed = false;
  #filler;
  #audio;

  constructor(settings, onQuiet) {
    Object.assign(this, { settings, onQuiet });
    addEventListener("pagehide", () => this.hush());
  }

  get speaking() {
    return this.#queued.size > 0;
  }

  /** Phones play sound only once a tap has asked for some. */
  wake() {
    window.speechSynthesis?.speak(new SpeechSynthesisUtterance(""));
  }

  awaitReply() {
    this.hush();
    [this.said, this.#hushed] = ["", false];
    const { filler } = this.settings;
    if (!this.on || !filler) return;
    this.#filler = setTimeout(() => (/^(sound|音)$/i.test(filler) ? this.#tone() : this.#utter(filler)), FILLER_AFTER_MS);
  }

  follow(text, whole) {
    const last = [...text.matchAll(SENTENCE_END)].at(-1);
    const finished = whole ? text : text.slice(0, last ? last.index + last[0].length : 0);
    if (finished.length <= this.said.length) return;
    clearTimeout(this.#filler);
    const fresh = finished.slice(this.said.length);
    this.said = finished;
    // Some browsers fall silent in the middle of a long utterance.
    if (!this.#hushed) for (const sentence of fresh.replace(SENTENCE_END, "$&\n").split("\n")) this.#utter(sentence.trim());
  }

  say(text) {
    [this.said, this.#hushed] = ["", false];
    this.follow(text, true);
  }

  /** The rest of this reply stays unspoken too, unless none of it has been spoken yet. */
  hush() {
    clearTimeout(this.#filler);
    this.#hushed ||= Boolean(this.said);
    if (this.speaking) speechSynthesis.cancel();
    this.#queued.clear();
  }

  #utter(text) {
    if (!this.on || !text || !window.speechSynthesis) return;
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: LOCALES[this.settings.language] });
    // A voice on the device keeps the customer's words there.
    const local = speechSynthesis.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(this.settings.language));
    utterance.voice = local.find((voice) => voice.default) ?? local.find((voice) => voice.lang === utterance.lang) ?? local[0] ?? null;
    utterance.onend = utterance.onerror = () => this.#queued.delete(utterance) && !this.speaking && this.onQuiet();
    this.#queued.add(utterance);
    speechSynthesis.speak(utterance);
  }

  #tone() {
    const audio = (this.#audio ??= new AudioContext());
    const [tone, volume] = [new OscillatorNode(audio, { frequency: 440 }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.05, audio.currentTime).exponentialRampToValueAtTime(0.001, audio.currentTime + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.4);
  }
}
