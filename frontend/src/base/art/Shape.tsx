import { type Colour, SUITS, WHITE } from "./palette";

/** A colour's shape in that colour, for use inside another picture. */
export function ShapePath({ colour, transform }: { colour: Colour; transform?: string }) {
  const { shape, fill } = SUITS[colour];
  return <path d={shape} fill={fill} stroke={WHITE} stroke-width="7" transform={transform} />;
}

export function Shape({ colour }: { colour: Colour }) {
  return (
    <svg class="shape" viewBox="-50 -50 100 100" aria-hidden="true">
      <ShapePath colour={colour} />
    </svg>
  );
}
