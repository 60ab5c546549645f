// Presses on one spot, with no pause between them, are a run. A run can only press what was there when it
// began: whatever has come under the finger since is on hold until the run is over.
import { controls } from "../device/controls";
import { holdOnly, noteDisabled } from "./hold";

/** The pause that ends a run. A slow drummer's is longer: half as much again as their beat. */
const SHORTEST_PAUSE_MS = 1200;
const LONGEST_PAUSE_MS = 2000;
/** A finger that set off before a main button came has landed by now. */
const ARRIVAL_MS = 400;
/** How far a drumming finger strays, in pixels. */
const STRAY = 20;

/** What the taps look after. A `data-instant` button sees to its own presses, and is never held. */
export const TAPPABLE = "a[href], button:not([data-instant]), summary";

/** A point on the screen, or null for the keyboard, whose spot is wherever the focus is. */
export type Spot = { clientX: number; clientY: number } | null;

export interface Run {
  spot: Spot;
  /** The controls as they were when the run began. */
  before: Map<Element, { name: string | null; box: DOMRect }>;
  held: Element[];
  lastAt: number;
  timer?: number;
}

const runs = new Set<Run>();
const arrived = new WeakSet<Element>();
const arriving = new Set<Element>();
/** The first frame of the answer to a press is being drawn, and should not wait for a review. */
let answering = false;

const tappable = () => controls().filter((control) => control.matches(TAPPABLE));
const nameOf = (control: Element) => control.getAttribute("aria-label") ?? control.textContent;

export const apart = (one: NonNullable<Spot>, other: NonNullable<Spot>) =>
  Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);

function gap({ left, right, top, bottom }: DOMRect, { clientX: x, clientY: y }: NonNullable<Spot>): number {
  return Math.max(0, left - x, x - right, top - y, y - bottom);
}

function cameUnder({ spot, before }: Run, control: Element): boolean {
  const then = before.get(control);
  const isNew = then?.name !== nameOf(control);
  if (!spot) return isNew && control === document.activeElement;
  const now = gap(control.getBoundingClientRect(), spot);
  return now <= STRAY && (isNew || gap(then.box, spot) > now + STRAY / 2);
}

const changes = new MutationObserver((records) => {
  for (const { attributeName, target } of records)
    if (attributeName === "aria-disabled") noteDisabled(target as Element);
  if (!answering) review();
});

function greet(button: Element): void {
  if (arrived.has(button)) return;
  arrived.add(button);
  arriving.add(button);
  setTimeout(() => arriving.delete(button) && review(), ARRIVAL_MS);
}

/** Works out what is on hold. It is done as the screen changes, so that a held control never looks ready. */
function review(): void {
  document.querySelectorAll("button.primary").forEach(greet);
  const present = runs.size ? tappable() : [];
  const held = [...arriving];
  for (const run of runs) {
    run.held = present.filter((control) => run.held.includes(control) || cameUnder(run, control));
    held.push(...run.held);
  }
  holdOnly(held);
  changes.takeRecords();
}

function belongsTo({ spot: last, held }: Run, spot: Spot): boolean {
  if (!spot || !last) return spot === last;
  return (
    apart(spot, last) <= 2 * STRAY || held.some((control) => !gap(control.getBoundingClientRect(), spot))
  );
}

function begin(spot: Spot, now: number): Run {
  const before: Run["before"] = new Map();
  for (const control of tappable())
    if (!arriving.has(control))
      before.set(control, { name: nameOf(control), box: control.getBoundingClientRect() });
  return { spot, before, held: [], lastAt: now };
}

/** A press begins at `spot`. */
export function press(spot: Spot, now: number): Run {
  const run = [...runs].find((each) => belongsTo(each, spot)) ?? begin(spot, now);
  const pause = Math.min(Math.max(SHORTEST_PAUSE_MS, 1.5 * (now - run.lastAt)), LONGEST_PAUSE_MS);
  clearTimeout(run.timer);
  runs.add(Object.assign(run, { spot, lastAt: now, timer: setTimeout(() => end(run), pause) }));
  review();
  return run;
}

/** The control has done its job, and no run that is under way can press it again. */
export function spend(control: Element): void {
  for (const run of runs) run.before.delete(control);
  answering = true;
  requestAnimationFrame(() =>
    setTimeout(() => {
      answering = false;
      review();
    }),
  );
}

export function end(run: Run | undefined): void {
  if (run && runs.delete(run)) review();
}

export function endAll(): void {
  runs.clear();
  arriving.clear();
  review();
}

export function watchScreen(): void {
  const attributeFilter = ["style", "aria-label", "aria-disabled"];
  changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter });
  // Things also move with no change to the page.
  for (const type of ["animationend", "scroll", "focusin"]) document.addEventListener(type, review, true);
}
