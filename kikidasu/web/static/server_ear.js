import { post } from "./requests.js";

// Plain WAV, since transcribers may reject the WebM of MediaRecorder, which has no duration in its header.
const RATE = 16000;
const SECONDS = { before: 0.4, shortest: 0.15, interrupting: 0.6, longest: 60 };
const QUIETEST_SPEECH = 0.012, ABOVE_THE_ROOM = 3;

/** Records phrases and has the server transcribe them. */
export class ServerEar {
  #frames = [];
  #phrase = null;
  #always = false;
  #room = 0.003;

  constructor(settings, listener) {
    Object.assign(this, { settings, listener });
  }

  async open() {
    this.context = new AudioContext();
    try {
      this.stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, channelCount: 1 } });
      await this.context.audioWorklet.addModule(new URL("./frames.js", import.meta.url));
    } catch (error) {
      this.close();
      throw error;
    }
    const frames = new AudioWorkletNode(this.context, "frames");
    frames.port.onmessage = ({ data }) => this.#take(data);
    this.context.createMediaStreamSource(this.stream).connect(frames).connect(this.context.destination);
    this.stream.getTracks()[0].onended = () => this.listener.failed("no_microphone");
    return this;
  }

  listenAlways(always) {
    if (this.#phrase) this.release();
    this.#always = always;
  }

  press() {
    this.#phrase = { loud: 0, quiet: 0, announced: true };
    this.listener.began();
  }

  release() {
    const [phrase, frames] = [this.#phrase, this.#frames];
    [this.#phrase, this.#frames] = [null, []];
    // Transcribers invent words for silence, so none is sent.
    if (phrase?.announced) this.listener.ended(async () => (phrase.loud < SECONDS.shortest ? "" : this.#transcribe(frames)));
  }

  close() {
    for (const track of this.stream?.getTracks() ?? []) track.stop();
    this.context.close();
  }

  #take(frame) {
    const seconds = frame.length / this.context.sampleRate;
    const level = Math.sqrt(frame.reduce((sum, sample) => sum + sample * sample, 0) / frame.length);
    const loud = level > Math.max(QUIETEST_SPEECH, ABOVE_THE_ROOM * this.#room);
    // The room's level follows a fall at once and a rise slowly, so a fan soon stops counting as speech.
    this.#room += (level - this.#room) * (level < this.#room ? 0.2 : 0.002);
    this.#frames.push(frame);
    if (loud && this.#always) this.#phrase ??= { loud: 0, quiet: 0 };
    if (this.#phrase) this.#follow(this.#phrase, loud, seconds);
    else if (this.#frames.length * seconds > SECONDS.before) this.#frames.shift();
  }

  #follow(phrase, loud, seconds) {
    Object.assign(phrase, loud ? { loud: phrase.loud + seconds, quiet: 0 } : { quiet: phrase.quiet + seconds });
    if (!phrase.announced && phrase.loud >= SECONDS.shortest) {
      phrase.announced = true;
      this.listener.began();
    }
    // Anything shorter may be a はい, which should not stop the customer.
    if (loud && phrase.loud >= SECONDS.interrupting) this.listener.goesOn();
    if ((this.#always && phrase.quiet >= this.settings.end_of_phrase) || this.#frames.length * seconds >= SECONDS.longest) this.release();
  }

  async #transcribe(frames) {
    const response = await post(this.settings.url, wav(await resampled(frames, this.context.sampleRate)), "audio/wav");
    return (await response.json()).text;
  }
}

async function resampled(frames, sampleRate) {
  const buffer = new AudioBuffer({ length: frames.length * frames[0].length, sampleRate });
  frames.forEach((frame, number) => buffer.copyToChannel(frame, 0, number * frame.length));
  const offline = new OfflineAudioContext(1, Math.ceil(buffer.duration * RATE), RATE);
  const source = new AudioBufferSourceNode(offline, { buffer });
  source.connect(offline.destination);
  source.start();
  return (await offline.startRendering()).getChannelData(0);
}

function wav(samples) {
  const sound = Int16Array.from(samples, (sample) => 32767 * Math.max(-1, Math.min(1, sample)));
  const [long, short] = [(...values) => new Uint32Array(values), (...values) => new Uint16Array(values)];
  const format = [long(16), short(1, 1), long(RATE, 2 * RATE), short(2, 16)];
  return new Blob(["RIFF", long(36 + sound.byteLength), "WAVEfmt ", ...format, "data", long(sound.byteLength), sound]);
}
