// These four stay apart under all three kinds of colour blindness. Each also has a shape of its own.

export type Colour = "red" | "yellow" | "blue" | "purple";

export const COLOURS: Colour[] = ["red", "yellow", "blue", "purple"];

export const NIGHT = "#14112b";
export const WHITE = "#fff";

interface Suit {
  fill: string;
  shade: string;
  ink: string;
  /** A path about 84 wide, centred on the origin. */
  shape: string;
}

export const SUITS: Record<Colour, Suit> = {
  red: {
    fill: "#e0342b",
    shade: "#a91d20",
    ink: WHITE,
    shape: "M0 38C-14 27-41 10-41-13A21 21 0 0 1 0-21 21 21 0 0 1 41-13C41 10 14 27 0 38Z",
  },
  yellow: {
    fill: "#ffc928",
    shade: "#d98600",
    ink: NIGHT,
    shape: "M0-44 16-22 42-14 26 8 26 36 0 27-26 36-26 8-42-14-16-22Z",
  },
  blue: { fill: "#38b6ff", shade: "#127fd0", ink: NIGHT, shape: "M0-36A36 36 0 0 1 0 36 36 36 0 0 1 0-36Z" },
  purple: { fill: "#7a2fc4", shade: "#521a8f", ink: WHITE, shape: "M0-46 40 0 0 46-40 0Z" },
};
