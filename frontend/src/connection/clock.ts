// The gateway's clock, learned from the messages that come anyway. The device's wall clock is never read.
//
// The gateway's clock is ahead of `performance.now()` by an unknown offset, and no message arrives before it
// left. So every `sent` puts a floor under the offset, and every `stamp` a ceiling over it. The quickest
// message each way gives the tightest, and the offset is taken to be midway. That is NTP's estimate, except
// that the two need not be of one round trip: a phone hears far more than it asks.
import { BELIEVED_MS } from "./protocol";

/** Of floors, and of ceilings. Enough to hold a quick one, and few enough to follow a clock that drifts. */
const KEPT = 16;

interface Timed {
  ack?: string | null;
  stamp?: number;
  sent: number;
}

/** Each `local` is a reading of `performance.now()`. */
export class GatewayClock {
  offset = 0;
  private floors: number[] = [];
  private ceilings: number[] = [];
  /** When each unanswered command left. Null if it left twice, since either may be the one answered. */
  private departures = new Map<string, number | null>();
  /** The quickest way here. It outlives a jump, so the first broadcast after one sets the clock right. */
  private oneWay = 0;
  private trusted = false;

  /** An answer comes on the socket that asked, so on a new one a resend is no longer in doubt. */
  newSocket(): void {
    this.departures.clear();
  }

  asked(id: string, local = performance.now()): void {
    this.departures.set(id, this.departures.has(id) ? null : local);
  }

  heard({ ack, stamp, sent }: Timed, local = performance.now()): void {
    const left = this.departures.get(ack ?? "");
    this.departures.delete(ack ?? "");
    const floor = sent - local;
    // A stamp is rounded down.
    const ceiling = stamp && typeof left === "number" ? stamp + 1 - left : -Infinity;
    // Where new and old cannot both be true, a clock has jumped or slept, and the old are dropped.
    if (floor > Math.min(...this.ceilings)) this.ceilings = [];
    if (ceiling >= floor) {
      if (ceiling < Math.max(...this.floors)) this.floors = [];
      this.ceilings = [ceiling, ...this.ceilings].slice(0, KEPT);
      this.trusted = true;
    }
    this.floors = [floor, ...this.floors].slice(0, KEPT);
    const highest = Math.max(...this.floors);
    if (this.ceilings.length) this.oneWay = (Math.min(...this.ceilings) - highest) / 2;
    this.offset = highest + this.oneWay;
  }

  /** `performance.now()` may have stood still, and only the next round trip will tell. */
  mayHaveSlept(): void {
    this.trusted = false;
  }

  now(local = performance.now()): number {
    return Math.floor(local + this.offset);
  }

  /** A press's `at`: when the finger landed, however busy the page was. Without one, the stamp counts. */
  at({ timeStamp }: { timeStamp: number }, local = performance.now()): number | undefined {
    // Some browsers stamp events by another clock.
    const plausible = timeStamp <= local && timeStamp >= local - BELIEVED_MS;
    return this.trusted ? this.now(plausible ? timeStamp : local) : undefined;
  }
}

/** A page has one gateway, whichever room it is in. */
export const clock = new GatewayClock();
