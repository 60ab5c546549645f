// The commands that have no final answer yet. Each keeps its id, so sending it again is harmless.
import type { Message, State } from "../protocol";
import { type Answer, type Request, stillMeant } from "./commands";
import { newCommandId } from "./ids";
import { PATIENCE_MS } from "./line";

export const RETRY_MS = 400;
/** Longer than the line's patience: this is for one lost answer on a socket that is alive. */
export const RESEND_MS = PATIENCE_MS + 1000;

interface Letter {
  request: Request;
  madeIn: State;
  resolve: (answer: Answer) => void;
  timer?: ReturnType<typeof setTimeout>;
}

export class Outbox {
  private readonly letters = new Map<string, Letter>();

  constructor(
    private readonly transmit: (command: object) => void,
    /** The room as it is now, or null while the device is not in it. */
    private readonly current: () => State | null,
  ) {}

  post(request: Request, madeIn: State): Promise<Answer> {
    return new Promise((resolve) => {
      const id = newCommandId();
      this.letters.set(id, { request, madeIn, resolve });
      this.dispatch(id);
    });
  }

  answer(id: string, answer: Answer): void {
    const letter = this.letters.get(id);
    if (!letter) return;
    clearTimeout(letter.timer);
    this.letters.delete(id);
    letter.resolve(answer);
  }

  /** Sends one command, or all of them, again in a moment. */
  retrySoon(only?: Message["ack"]): void {
    for (const id of this.letters.keys()) if (!only || id === only) this.dispatchIn(RETRY_MS, id);
  }

  resendAll(): void {
    for (const id of [...this.letters.keys()]) this.dispatch(id);
  }

  abandon(): void {
    for (const id of [...this.letters.keys()]) this.answer(id, null);
  }

  has(action: Request["action"]): boolean {
    return [...this.letters.values()].some(({ request }) => request.action === action);
  }

  private dispatch(id: string): void {
    const letter = this.letters.get(id);
    const now = this.current();
    if (!letter || !now) return;
    if (stillMeant(letter.request, letter.madeIn, now)) {
      this.transmit({ ...letter.request, id, room: now.room });
      this.dispatchIn(RESEND_MS, id);
    } else {
      this.answer(id, null);
    }
  }

  private dispatchIn(ms: number, id: string): void {
    const letter = this.letters.get(id);
    if (!letter) return;
    clearTimeout(letter.timer);
    letter.timer = setTimeout(() => this.dispatch(id), ms);
  }
}
