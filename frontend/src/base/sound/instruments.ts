// Two instruments, made with Web Audio: a pitched note and a puff of noise. No sound files.
import { audible } from "./synth";

function envelope(audio: AudioContext, start: number, length: number, volume: number): GainNode {
  const node = audio.createGain();
  node.gain.setValueAtTime(0.001, start);
  node.gain.exponentialRampToValueAtTime(volume, start + 0.01);
  node.gain.exponentialRampToValueAtTime(0.001, start + length);
  node.connect(audio.destination);
  return node;
}

const hertz = (semitones: number) => 523.25 * 2 ** (semitones / 12);

/** A note `at` seconds from now. Pitches are semitones from the C above middle C; it slides to `to`. */
export function note(
  at: number,
  pitch: number,
  length: number,
  wave: OscillatorType = "triangle",
  to = pitch,
  volume = 1,
): void {
  const audio = audible();
  if (!audio) return;
  const start = audio.currentTime + at;
  const oscillator = audio.createOscillator();
  oscillator.type = wave;
  oscillator.frequency.setValueAtTime(hertz(pitch), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(to), start + length);
  const harsh = wave === "square" || wave === "sawtooth";
  oscillator.connect(envelope(audio, start, length, volume * (harsh ? 0.11 : 0.22)));
  oscillator.start(start);
  oscillator.stop(start + length);
}

/** Notes one after another, a `beat` of seconds apart. */
export function run(at: number, pitches: number[], beat: number, wave?: OscillatorType): void {
  pitches.forEach((pitch, index) => note(at + index * beat, pitch, beat * 2.2, wave));
}

/** Noise around a frequency: high for the flick of a card, low for a drum. */
export function puff(at: number, frequency: number, length: number, volume = 0.5): void {
  const audio = audible();
  if (!audio) return;
  const start = audio.currentTime + at;
  const source = audio.createBufferSource();
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  source.buffer = buffer;
  const filter = audio.createBiquadFilter();
  filter.type = "bandpass";
  filter.frequency.value = frequency;
  source.connect(filter);
  filter.connect(envelope(audio, start, length, volume));
  source.start(start);
}
