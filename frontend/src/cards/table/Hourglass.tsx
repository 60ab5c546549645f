/** In place of the cards of a seat that waits for the next round. */
export function Hourglass() {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M6 3h12c0 9-12 9-12 18h12C18 12 6 12 6 3" />
    </svg>
  );
}
