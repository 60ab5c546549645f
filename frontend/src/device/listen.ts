/** Listens for one or more space-separated events. Returns the way to stop. */
export function listen(target: EventTarget, types: string, handler: (event: Event) => unknown): () => void {
  const each = types.split(" ");
  each.forEach((type) => target.addEventListener(type, handler));
  return () => each.forEach((type) => target.removeEventListener(type, handler));
}
