// Each finger taps by itself. A browser sends no `click` while another finger is down, and sends it late otherwise.
import { listen } from "../device/listen";
import { isHeld } from "./hold";
import { apart, end, press, type Run, type Spot, TAPPABLE } from "./runs";

/** A finger that moves further, in pixels, is swiping. */
const SLIP = 16;
/** A finger that stays longer was resting. */
const LONGEST_TAP_MS = 2000;
/** Scroll events closer than this are one glide. */
const GLIDE_MS = 100;

interface Finger {
  from: NonNullable<Spot>;
  at: number;
  run: Run;
  control: HTMLElement | null;
  taps: boolean;
  moved?: boolean;
}

const fingers = new Map<number, Finger>();
/** When the page last moved because it was swiped. A finger that stops the glide is no tap. */
let glidedAt = -Infinity;

const touchesOf = (event: Event) => Array.from((event as TouchEvent).changedTouches);

function land(event: Event): void {
  const at = event.timeStamp;
  for (const { identifier, target, clientX, clientY } of touchesOf(event)) {
    const from = { clientX, clientY };
    const run = press(from, at);
    const control = (target as Element).closest<HTMLElement>(TAPPABLE);
    fingers.set(identifier, { from, at, run, control, taps: !isHeld(control) && at - glidedAt > GLIDE_MS });
    // If it is taken off the page, its events no longer reach the document.
    target.addEventListener("touchend", follow, { once: true });
  }
}

function follow(event: Event): void {
  for (const touch of touchesOf(event)) {
    const finger = fingers.get(touch.identifier);
    if (!finger) continue;
    const distance = apart(touch, finger.from);
    if (distance > SLIP / 2) finger.moved = true;
    if (distance > SLIP) finger.taps = false;
    if (event.type === "touchmove") continue;
    fingers.delete(touch.identifier);
    if (event.type === "touchend") lift(finger, event);
  }
}

function lift({ control, taps, at }: Finger, event: Event): void {
  if (!control) return;
  // The browser's own click would be a second one.
  if (event.cancelable) event.preventDefault();
  if (!taps || !control.isConnected || event.timeStamp - at > LONGEST_TAP_MS) return;
  // The browser would have done this too, and it puts the on-screen keyboard away.
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  control.click();
}

function scrolled({ timeStamp }: Event): void {
  if (timeStamp - glidedAt < GLIDE_MS) glidedAt = timeStamp;
  for (const finger of fingers.values()) {
    if (!finger.moved) continue;
    finger.taps = false;
    glidedAt = timeStamp;
    // What a finger brings under itself is no surprise to it.
    end(finger.run);
  }
}

export function followFingers(): void {
  document.addEventListener("touchstart", land, { capture: true, passive: true });
  document.addEventListener("scroll", scrolled, true);
  listen(document, "touchmove touchcancel", follow);
  listen(document, "touchend", follow, false);
}
