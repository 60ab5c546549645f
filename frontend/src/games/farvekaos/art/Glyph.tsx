// The numbers and pictures on the cards, as pen strokes about 24 by 36 around the origin.
// They are drawn, not set in type, so a card looks the same before the font arrives and at any size.

const SIX = "M7-15C-5-18-10-7-10 4A10 10 0 1 0-9 0";
const NINE = "M-7 13C5 16 10 5 10-6A10 10 0 1 0 9-2";
const UNDERLINE = "M-8 23H8";

const STROKES: Partial<Record<string, string>> = {
  0: "M0-15C14-15 14 15 0 15S-14-15 0-15Z",
  1: "M-7-8 2-15V15",
  2: "M-9-8C-7-18 10-17 9-6 8 1-5 7-9 15H10",
  3: "M-8-12C0-19 17-9 0-1 19 3 5 22-9 12",
  4: "M6 15V-15L-12 6H12",
  5: "M8-15H-6L-8-2C14-9 15 24-9 12",
  6: SIX + UNDERLINE,
  7: "M-10-15H10L-3 15",
  8: "M0-2C-12-4-9-15 0-15S12-4 0-2C-14 1-11 15 0 15S14 1 0-2",
  9: NINE + UNDERLINE,
  // A raised hand: stop, not you. It has no arrow, so nobody takes it for the next one.
  skip: "M-5-15V4M2.5-18V4M10-14V4M16-7V6C16 23-5 23-9 12L-17 1M-5 5H14M-8 10H13M-5 14H10",
  // A hairpin bend.
  reverse: "M-9 15H4A11 11 0 0 0 4-8H-14M-6-17-15-8-6 1",
  draw2: "M-21 1H-7M-14-6V8M2-7C4-16 19-15 18-5 17 1 6 6 2 13H19",
  wild4: "M-23 1H-9M-16-6V8M15 13V-13L-1 6H20",
};

interface Props {
  face: string;
  ink: string;
  transform?: string;
}

export function Glyph({ face, ink, transform }: Props) {
  const width = face.length > 1 ? 6 : 7;
  return <path d={STROKES[face]} fill="none" stroke={ink} stroke-width={width} transform={transform} />;
}
