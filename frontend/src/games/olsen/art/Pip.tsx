import { type Suit, SUITS } from "../protocol";

export const PAPER = "#fffdf5";
export const GOLD = "#f0b62e";
export const INK = "#1d1b26";

/** Two warm inks and two dark ones, as on any deck, but no two alike: a child can go by colour alone. */
export const INKS: Record<Suit, string> = {
  hearts: "#d0142f",
  diamonds: "#e66f00",
  clubs: "#087443",
  spades: INK,
};

const leaf = (x: number, y: number) => `M${x - 21} ${y}a21 21 0 1 1 42 0 21 21 0 1 1-42 0Z`;

/** Each is about 100 high, around the origin. */
const PIPS: Record<Suit, string> = {
  hearts:
    "M0 46C-14 28-48 8-48-19-48-35-37-45-24-45-13-45-4-38 0-27 4-38 13-45 24-45 37-45 48-35 48-19 48 8 14 28 0 46Z",
  diamonds: "M0-52Q18-23 42 0 18 23 0 52-18 23-42 0-18-23 0-52Z",
  clubs: `${leaf(0, -29)}${leaf(-29, 11)}${leaf(29, 11)}M-6-14H6L5 2 14 4V16L5 14Q6 39 17 49H-17Q-6 39-5 14L-14 16V4L-5 2Z`,
  spades:
    "M0-52C14-30 45-14 45 10 45 24 35 31 24 31 16 31 9 27 5 20Q6 39 17 49H-17Q-6 39-5 20C-9 27-16 31-24 31-35 31-45 24-45 10-45-14-14-30 0-52Z",
};

interface Props {
  suit: Suit;
  x?: number;
  y?: number;
  size?: number;
  upsideDown?: boolean;
}

/** A suit's sign, for use inside another picture. */
export function Pip({ suit, x = 0, y = 0, size = 100, upsideDown }: Props) {
  const transform = `translate(${x} ${y}) scale(${(upsideDown ? -size : size) / 100})`;
  return <path d={PIPS[suit]} fill={INKS[suit]} stroke="none" transform={transform} />;
}

/** A suit on a white counter, which can be seen on the felt. */
export function SuitToken({ suit }: { suit: Suit }) {
  return (
    <svg class="shape" viewBox="-80 -80 160 160" aria-hidden="true">
      <circle r="75" fill={PAPER} stroke={INKS[suit]} stroke-width="9" />
      <Pip suit={suit} y={suit === "hearts" ? 6 : suit === "diamonds" ? 0 : -3} size={96} />
    </svg>
  );
}

/** A gilded counter with all four. */
export function AllSuits() {
  return (
    <svg class="shape" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="45" fill={PAPER} stroke={GOLD} stroke-width="10" />
      {SUITS.map((suit, index) => (
        <Pip key={suit} suit={suit} x={[0, 22, 0, -22][index]} y={[-20, 0, 22, 0][index]} size={27} />
      ))}
    </svg>
  );
}
