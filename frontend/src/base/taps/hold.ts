// A control that is on hold takes no press, looks it, and says so to screen readers and scripts.

const DISABLED = "aria-disabled";

/** The controls on hold, each with the `aria-disabled` that its own code has given it. */
const held = new Map<Element, string | null>();

export const isHeld = (control: Element | null) => !!control && held.has(control);

/** Its own code has set `aria-disabled`, which must come back when the hold ends. */
export function noteDisabled(control: Element): void {
  if (held.has(control)) held.set(control, control.getAttribute(DISABLED));
}

/** Puts these controls on hold, and releases all others. */
export function holdOnly(controls: Element[]): void {
  for (const [control, own] of held) {
    if (controls.includes(control)) continue;
    held.delete(control);
    control.removeAttribute("data-held");
    if (own) control.setAttribute(DISABLED, own);
    else control.removeAttribute(DISABLED);
  }
  for (const control of controls) {
    if (!held.has(control)) held.set(control, control.getAttribute(DISABLED));
    // Preact takes both off a page that came as HTML, when it first draws it.
    if (!control.hasAttribute("data-held")) control.setAttribute("data-held", "");
    if (control.getAttribute(DISABLED) !== "true") control.setAttribute(DISABLED, "true");
  }
}
