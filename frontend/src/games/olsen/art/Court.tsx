// The picture cards: a cheeky jack, a queen with a flower and a well-fed king, in a family for each suit.
import type { Suit } from "../protocol";
import { GOLD, INK, INKS, PAPER, Pip } from "./Pip";

export type Royal = "jack" | "queen" | "king";

interface Family {
  skin: string;
  hair: string;
  robe: string;
  ground: string;
}

const FAMILIES: Record<Suit, Family> = {
  hearts: { skin: "#ffd9b8", hair: "#f2c14b", robe: INKS.hearts, ground: "#ffe0df" },
  diamonds: { skin: "#e8b183", hair: "#8a3d17", robe: INKS.diamonds, ground: "#ffebc4" },
  clubs: { skin: "#b9794b", hair: "#3b2a26", robe: INKS.clubs, ground: "#d9f2dc" },
  spades: { skin: "#f7cfae", hair: "#d9dde8", robe: "#2c3563", ground: "#dfe5f7" },
};

/** A fill and an outline, or with "~" before the colour a fill alone. Later layers lie on top. */
type Layer = [fill: string, path: string];

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0 ${r} ${r} 0 1 0 ${-2 * r} 0`;

const ROSE = "#f0707a";
const BODY = "M-27 32Q-26 14-8 12H8Q26 14 27 32Z";
const HEAD = disc(0, 0, 13);
const CHEEKS: Layer = ["~#f0707a88", disc(-8, 4, 2.8) + disc(8, 4, 2.8)];

/** Each is drawn around the middle of its face, down to the waist. */
const FIGURES: Record<Royal, (family: Family) => Layer[]> = {
  jack: ({ skin, hair, robe }) => [
    [robe, BODY],
    [GOLD, "M-21 18l6-4 24 18h-13Z"],
    [PAPER, "M-14 13l4 8 5-4 5 6 5-6 5 4 4-8-14-4Z"],
    [hair, "M-14-8q-6 10-2 17l6-2H10l6 2q4-7-2-17Z"],
    [skin, HEAD],
    [PAPER, "M6-16Q12-31 31-25 24-14 6-16l17-7"],
    [robe, "M-13-6Q-24-12-14-19-2-26 12-19q8 5 1 11Z"],
    [GOLD, "M-13-5v-4Q0-14 13-11v4Q0-10-13-5Z"],
    CHEEKS,
    [`~${INK}`, disc(-5, -1, 1.8)],
    ["none", "M2.5-1q2.5-2.5 5 0M-1 2.5q1 1 2 0"],
    [PAPER, "M-5 6q5 1 11-1-1 5-6 5-4 0-5-4Z"],
  ],
  queen: ({ skin, hair, robe }) => [
    [hair, "M0-16Q-18-16-17 2q-8 8-2 18H19q6-10-2-18Q18-16 0-16Z"],
    [robe, "M-25 32Q-24 16-8 14H8Q24 16 25 32Z"],
    [skin, "M-10 15Q0 30 10 15L4 13V8h-8v5Z"],
    [PAPER, disc(-5, 17, 1.7) + disc(0, 19, 1.9) + disc(5, 17, 1.7)],
    [skin, HEAD],
    [hair, "M-14 0Q-14-16 0-15T14 0Q5-3 0-10-5-3-14 0Z"],
    [GOLD, `M-9-13l-3-9 7 4 5-8 5 8 7-4-3 9Q0-16-9-13Z`],
    CHEEKS,
    [`~${INK}`, disc(-5, 1, 1.7) + disc(5, 1, 1.7)],
    ["none", "M-6 0l-3-1.5M6 0l3-1.5M23 31q4-12 4-24"],
    ["~#c2183a", "M-4 7q2-1.5 4-.5 2-1 4 .5Q0 12-4 7Z"],
    [ROSE, "M27 9q-8-2-6-13l4 3 2-5 3 5 4-3Q35 7 27 9Z"],
  ],
  king: ({ skin, hair, robe }) => [
    [robe, BODY],
    [PAPER, "M-25 22Q-22 12-8 11H8q14 1 17 11Q12 21 5 32H-5Q-12 21-25 22Z"],
    ["none", "M-18 17v2M18 17v2M-12 20v2M12 20v2"],
    [GOLD, `M26 31V2h3V31Z${disc(27.5, -1, 4.2)}`],
    [hair, "M-13-8q-7 7-3 15Q-15 21 0 27 15 21 16 7q4-8-3-15Z"],
    [skin, "M-12-9V2Q-10 12 0 13 10 12 12 2V-9Z"],
    ["#a3262f", "M-4 8q4 8 8 0Z"],
    [hair, "M0 4Q-6 2-9 6q-3 1-5-2 0 9 14 4 14 5 14-4-2 3-5 2Q6 2 0 4Z"],
    [ROSE, disc(0, 2, 2.8)],
    [`~${INK}`, disc(-5.5, -2.5, 1.7) + disc(5.5, -2.5, 1.7)],
    [GOLD, "M-14-8l-4-17 10 8 8-11 8 11 10-8-4 17Z"],
    [robe, disc(0, -14, 2.4)],
  ],
};

/** It leaves room for the two corners. */
const PANEL = "M30 6H88q6 0 6 6V84H70V134H12q-6 0-6-6V56H30Z";

export function Court({ royal, suit }: { royal: Royal; suit: Suit }) {
  const family = FAMILIES[suit];
  const half = (turn: number) => (
    <g transform={`rotate(${turn} 50 70) translate(56 38)`}>
      {FIGURES[royal](family).map(([fill, path]) => (
        <path d={path} fill={fill.replace("~", "")} stroke={fill.startsWith("~") ? "none" : INK} />
      ))}
    </g>
  );
  return (
    <g stroke-width="1.1">
      <path d={PANEL} fill={family.ground} stroke={INKS[suit]} />
      {half(0)}
      {half(180)}
      <path d="M17 67H83v6H17Z" fill={GOLD} stroke={INK} />
      <circle cx="50" cy="70" r="9" fill={PAPER} stroke={INK} />
      <Pip suit={suit} x={50} y={70} size={12} />
    </g>
  );
}
