// Each finger taps by itself. A browser sends no `click` beside another finger, or after a wobble or a long press.
import { listen } from "../device/listen";
import { gap, type Point } from "./hold";
import { apart, controlOf, DOUBLE_TAP_MS, isIdle, press, prolong, runAt, STRAY } from "./runs";

/** A finger that stays longer was resting. */
const LONGEST_TAP_MS = 4000;
/** Scroll events closer than this are one glide. */
const GLIDE_MS = 100;

type Finger = {
  from: Point;
  at: number;
  on: Element;
  control: HTMLElement | null;
  idle: boolean;
  taps: boolean;
  moved?: true;
};

const fingers = new Map<number, Finger>();
/** When the page last moved because it was swiped. A finger that stops the glide is no tap. */
let glidedAt = -Infinity;

const touchesOf = (event: Event) => Array.from((event as TouchEvent).changedTouches);

function land(event: Event): void {
  const at = event.timeStamp;
  for (const { identifier, target, clientX, clientY } of touchesOf(event)) {
    const [from, control] = [{ clientX, clientY }, controlOf(target)];
    const taps = press(from, control, at) && at - glidedAt > GLIDE_MS;
    fingers.set(identifier, { from, at, on: target as Element, control, idle: isIdle(control), taps });
    // If it is taken off the page, its events no longer reach the document.
    target.addEventListener("touchend", follow, { once: true });
  }
}

function follow(event: Event): void {
  for (const touch of touchesOf(event)) {
    const finger = fingers.get(touch.identifier);
    if (finger && apart(touch, finger.from) > STRAY / 5) finger.moved = true;
    if (finger && event.type === "touchend") lift(finger, touch, event);
    if (event.type !== "touchmove") fingers.delete(touch.identifier);
  }
}

/** Whether a stroke came at least half its length nearer to what a `data-flick` around the control selects. */
function isFlick(control: Element, from: Point, to: Point): boolean {
  const selector = control.closest<HTMLElement>("[data-flick]")?.dataset.flick;
  const goal = selector && document.querySelector(selector);
  return !!goal && gap(goal, from) - gap(goal, to) >= apart(from, to) / 2;
}

function lift(finger: Finger, to: Touch, event: Event): void {
  const { from, at, on, control, idle, taps } = finger;
  // The browser's own click would be a second one.
  if (control && event.cancelable) event.preventDefault();
  if (event.timeStamp - at > LONGEST_TAP_MS) return;
  prolong(runAt(from), event.timeStamp);
  // Those that were down all the while are resting, though Kaos! may be pressed together with its card.
  const together = on.closest("[data-instant]") ? DOUBLE_TAP_MS : 0;
  for (const other of fingers.values()) {
    if (other === finger) break;
    if (at - other.at >= together && !other.control?.closest("[data-many-hands]")) other.taps = false;
  }
  if (!taps || !control?.isConnected || idle !== isIdle(control)) return;
  if (apart(from, to) > STRAY && gap(control, to) && !isFlick(control, from, to)) return;
  // The browser would have done this too, and it puts the on-screen keyboard away.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  control.click();
}

/** A box also scrolls by itself, as the hand does when cards are dealt. A flick scrolls nothing. */
const swipes = ({ moved, on }: Finger, box: Node) => moved && box.contains(on) && !on.closest("[data-flick]");

function scrolled({ target, timeStamp }: Event): void {
  if (timeStamp - glidedAt < GLIDE_MS) glidedAt = timeStamp;
  for (const finger of fingers.values()) {
    if (swipes(finger, target as Node)) [finger.taps, glidedAt] = [false, timeStamp];
  }
}

export function followFingers(): void {
  document.addEventListener("touchstart", land, { capture: true, passive: true });
  document.addEventListener("scroll", scrolled, true);
  listen(document, "touchmove touchcancel", follow);
  listen(document, "touchend", follow, false);
}
