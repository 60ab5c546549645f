/**
 * Starts the element's CSS flight by telling it where the other end is, as the transform `--far`.
 * The old browsers have no Element.animate.
 */
export function launch(element: HTMLElement | null, far: DOMRect | undefined): void {
  if (!element || !far) return;
  const here = element.getBoundingClientRect();
  // The TV's stage is scaled, and a transform inside it is too.
  const zoom = here.width / element.offsetWidth;
  const x = (far.left + far.right - here.left - here.right) / 2 / zoom;
  const y = (far.top + far.bottom - here.top - here.bottom) / 2 / zoom;
  element.style.setProperty("--far", `translate(${x}px, ${y}px) scale(${far.height / here.height})`);
  element.setAttribute("data-flying", "");
}

export function seatBox(seat: number | undefined): DOMRect | undefined {
  return document.querySelector(`[data-seat="${seat ?? ""}"] .animal`)?.getBoundingClientRect();
}
