// Where the seats stand on the 1920 by 1080 stage: down the right of the table and up its left, so clockwise.

const CENTRE = { x: 960, y: 520 };
const DECK = { x: 741, y: 520 };
const WIDTH = 440;
/** With at most two on a side, the seats grow tall. */
const ROOMY_UP_TO = 4;
/** The table's radius, and some air. */
const CLEARANCE = 408;

export interface Place {
  left: number;
  top: number;
  roomy: boolean;
  /** Degrees clockwise from the table's right. */
  angle: number;
}

export function placeOf(index: number, count: number): Place {
  const roomy = count <= ROOMY_UP_TO;
  const height = roomy ? 320 : 156;
  const onRight = Math.ceil(count / 2);
  const side = index < onRight ? 1 : -1;
  const [row, rows] = side > 0 ? [index, onRight] : [index - onRight, count - onRight];
  const y = side * (row - (rows - 1) / 2) * (height + (rows === 3 ? 70 : 20));
  const nearest = Math.max(0, Math.abs(y) - height / 2);
  const x = side * (Math.sqrt(CLEARANCE ** 2 - nearest ** 2) + WIDTH / 2);
  return {
    left: Math.round(CENTRE.x + x - WIDTH / 2),
    top: CENTRE.y + y - height / 2,
    roomy,
    angle: (Math.atan2(y, x) * 180) / Math.PI,
  };
}

/** The transform that carries a card from the deck to the cards of a seat. */
export function fromDeckTo({ left, top, roomy }: Place): string {
  const [x, y, scale] = roomy ? [350, 104, 0.9] : [384, 78, 0.6];
  return `translate(${left + x - DECK.x}px, ${top + y - DECK.y}px) scale(${scale})`;
}
