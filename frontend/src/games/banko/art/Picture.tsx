const PICTURES = {
  pause: "M8 5v14M16 5v14",
  goOn: "M8 5v14l11-7Z",
  next: "m5 6 6 6-6 6M13 6l6 6-6 6",
  paper: "M5 3h10l4 4v14H5ZM9 14l2 2 4-5",
  voice: "M3 10v4h3l5 4V6l-5 4ZM15 9.5q2 2.5 0 5M18.5 6q5 6 0 12",
};

export type PictureName = keyof typeof PICTURES;

/** The icons that only Banko has. */
export function Picture({ name }: { name: PictureName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PICTURES[name]} stroke-width="2.4" />
    </svg>
  );
}
