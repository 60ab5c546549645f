const ICONS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 5 5 9-11",
  plus: "M12 5v14M5 12h14",
  play: "M8 5v14l11-7Z",
  round: "M20 13A8 8 0 1 1 18 7M19 2v6h-6",
  eye: "M2 12C7 3 17 3 22 12 17 21 7 21 2 12ZM12 10a2 2 0 1 0 .1 0",
};

export function Icon({ name }: { name: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
