/**
 * Listens for one or more space-separated events. Returns the way to stop.
 * Scrolling does not wait for a `passive` handler, which in return may not cancel the event.
 */
export function listen(
  target: EventTarget,
  types: string,
  handler: (event: Event) => unknown,
  passive = true,
): () => void {
  const each = types.split(" ");
  each.forEach((type) => target.addEventListener(type, handler, { passive }));
  return () => each.forEach((type) => target.removeEventListener(type, handler));
}
