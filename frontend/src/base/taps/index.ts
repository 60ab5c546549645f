// Every button and link gets its `click` through here, from a finger, a mouse or a key, and only when it is meant.
// A control needs nothing but `onClick`. One that stays on screen but comes to mean something else needs a new `key`.
import { listen } from "../device/listen";
import { followFingers } from "./fingers";
import { isHeld } from "./hold";
import { end, endAll, press, type Run, spend, TAPPABLE, watchScreen } from "./runs";

/** These act once in a run, however slow the server is to take them off the screen. */
const ONCE = ".primary, [data-once='true']";

let keys: Run | undefined;

function onKey(event: KeyboardEvent): void {
  const presses = event.key === "Enter" || (event.key === " " && !(event.target instanceof HTMLInputElement));
  if (!presses) end(keys);
  else keys = press(null, event.timeStamp);
  if (presses && event.repeat && event.target !== document.body) event.preventDefault();
}

function onClick(event: Event): void {
  const control = (event.target as Element).closest(TAPPABLE);
  // Enter in a field presses its form's button from afar, so it is no finger that the button came under.
  const fromField = !(event as MouseEvent).detail && document.activeElement instanceof HTMLInputElement;
  if (isHeld(control) && !fromField) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control?.matches(ONCE)) {
    spend(control);
  }
}

export function followTaps(): void {
  watchScreen();
  followFingers();
  document.addEventListener("mousedown", (event) => press(event, event.timeStamp), true);
  document.addEventListener("keydown", onKey, true);
  document.addEventListener("click", onClick, true);
  // Whoever comes back from another window has paused.
  listen(window, "blur", endAll);
}
