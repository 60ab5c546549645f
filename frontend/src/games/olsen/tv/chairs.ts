// Where the players sit on the 1920 by 1080 stage: clockwise round the two ends of the oval table.

type Point = [x: number, y: number];

export interface Chair {
  /** The middle of the animal and its name. */
  player: Point;
  /** The middle of the cards, on the cloth before them. */
  cards: Point;
}

const WIDTH = 1920;
const DECK: Point = [741, 520];

const RIGHT: Chair[] = [
  { player: [1560, 262], cards: [1270, 300] },
  { player: [1664, 506], cards: [1390, 520] },
  { player: [1560, 750], cards: [1270, 740] },
];

const opposite = ([x, y]: Point): Point => [WIDTH - x, y];
const LEFT = RIGHT.map(({ player, cards }) => ({
  player: opposite(player),
  cards: opposite(cards),
})).reverse();

/** One takes the middle chair of an end, and two the outer ones. */
const taken = (end: Chair[], count: number) =>
  end.filter((_, index) => (index === 1 ? count % 2 === 1 : count > 1));

export const chairsFor = (count: number) => [
  ...taken(RIGHT, Math.floor(count / 2)),
  ...taken(LEFT, Math.ceil(count / 2)),
];

/** The transform that carries a card from the draw pile to a player's cards. */
export function fromDeckTo(chair: Chair | undefined): string {
  const [x, y] = chair?.cards ?? DECK;
  return `translate(${x - DECK[0]}px, ${y - DECK[1]}px) scale(.75)`;
}
