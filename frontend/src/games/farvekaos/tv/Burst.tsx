import { Shape } from "../../../base/art/Shape";
import type { Colour } from "../protocol";

const RAYS = 12;

/** The new colour's shape, thrown out from the pile at a Farveskift. */
export function Burst({ colour }: { colour: Colour }) {
  return (
    <div class="burst" aria-hidden="true">
      {Array.from({ length: RAYS }, (_, ray) => (
        <span key={ray} style={{ transform: `rotate(${(ray * 360) / RAYS}deg)` }}>
          <Shape colour={colour} />
        </span>
      ))}
    </div>
  );
}
