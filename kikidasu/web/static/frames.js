const FRAME = 2048;

// Runs on the audio thread, and hands the microphone's samples over a frame at a time.
registerProcessor("frames", class extends AudioWorkletProcessor {
  frame = new Float32Array(FRAME);
  filled = 0;

  process([[samples]]) {
    for (const sample of samples ?? []) {
      this.frame[this.filled++] = sample;
      if (this.filled === FRAME) {
        this.port.postMessage(this.frame);
        this.filled = 0;
      }
    }
    return true;
  }
});
