// Where the seats stand on the 1920 by 1080 stage: down the right of the table and up its left, so clockwise.

const CENTRE = { x: 960, y: 520 };
const SEAT = { width: 440, height: 156 };
/** The table's radius, and some air. */
const CLEARANCE = 408;

export interface Place {
  left: number;
  top: number;
  /** Degrees clockwise from the table's right. */
  angle: number;
}

export function placeOf(index: number, count: number): Place {
  const onRight = Math.ceil(count / 2);
  const side = index < onRight ? 1 : -1;
  const [row, rows] = side > 0 ? [index, onRight] : [index - onRight, count - onRight];
  const y = side * (row - (rows - 1) / 2) * (rows > 3 ? 176 : 230);
  const nearest = Math.max(0, Math.abs(y) - SEAT.height / 2);
  const x = side * (Math.sqrt(CLEARANCE ** 2 - nearest ** 2) + SEAT.width / 2);
  return {
    left: Math.round(CENTRE.x + x - SEAT.width / 2),
    top: CENTRE.y + y - SEAT.height / 2,
    angle: (Math.atan2(y, x) * 180) / Math.PI,
  };
}
