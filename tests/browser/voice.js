// Stands in for a device's text-to-speech. `voices` is what it has, and `spoken` what it was asked to say.
window.voices = [];
window.spoken = [];
window.SpeechSynthesisUtterance = class {
  constructor(text) {
    this.text = text;
  }
};
Object.defineProperty(window, "speechSynthesis", {
  value: {
    getVoices: () => voices,
    cancel() {},
    speak({ text, voice }) {
      if (voice.broken) throw new Error("The voice is broken.");
      if (text.trim()) spoken.push(text.replace(/[\u2066-\u2069]/g, ""));
    },
  },
});
