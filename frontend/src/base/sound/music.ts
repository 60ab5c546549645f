// Plays a piece a little ahead of time, so that a busy page keeps the beat.
import { stored } from "../device/storage";
import { note } from "./instruments";
import { audible } from "./synth";

export interface Piece {
  /** Seconds to an eighth. */
  beat: number;
  rounds: number;
  wave: OscillatorType;
  /** The root of each bar's bass, and its eight eighths of tune: a pitch, "-" to hold it, or "." to rest. */
  bars: [root: number, tune: string][];
}

const EIGHTHS = 8;
/** Root and fifth by turns, two octaves down, with the octave on the offbeat. */
const BASS = [-24, -12, -17, -12];
const VOLUME = 0.45;
const LOOK_EVERY_MS = 150;
const AHEAD_S = 0.45;

export const musicOff = stored<boolean>("music-off");

function playEighth({ bars, beat, wave }: Piece, count: number, at: number): void {
  const [root = 0, tune = ""] = bars[Math.floor(count / EIGHTHS) % bars.length] ?? [];
  const eighth = count % EIGHTHS;
  const [pitch, ...after] = tune.split(" ").slice(eighth);
  const held = [...after, ""].findIndex((mark) => mark !== "-");
  if (!isNaN(Number(pitch))) note(at, Number(pitch), beat * (2.5 + 2 * held), wave, undefined, VOLUME);
  const bass = root + (BASS[eighth / 2] ?? NaN);
  if (!isNaN(bass)) note(at, bass, beat * 2, "triangle", undefined, VOLUME);
}

/** Returns the way to stop. The piece waits while the page is hidden, muted or not yet allowed to sound. */
export function playMusic(piece: Piece): () => void {
  const length = piece.rounds * piece.bars.length * EIGHTHS;
  let count = 0;
  let due = 0;
  const timer = setInterval(() => {
    const now = document.hidden || musicOff.get() ? undefined : audible()?.currentTime;
    if (now === undefined) return;
    for (due = Math.max(due, now); due < now + AHEAD_S && count < length; due += piece.beat) {
      playEighth(piece, count++, due - now);
    }
  }, LOOK_EVERY_MS);
  return () => clearInterval(timer);
}
