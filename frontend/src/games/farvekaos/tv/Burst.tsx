import { COLOURS } from "../../../base/art/palette";
import { Shape } from "../../../base/art/Shape";
import type { Moment } from "../moments/moments";

const RAYS = 3;

/** Shapes thrown out from the pile at the happy moments: all four at a Kaos!, the new one at a Farveskift. */
export function Burst({ moment }: { moment: Moment | null }) {
  if (!moment || !["kaos", "safe", "colour"].includes(moment.kind)) return null;
  return (
    <div class="burst" key={moment.key} aria-hidden="true">
      {COLOURS.map((colour, kind) =>
        Array.from({ length: RAYS }, (_, ray) => (
          <span key={`${colour} ${ray}`} style={{ transform: `rotate(${ray * 120 + kind * 30}deg)` }}>
            <Shape colour={moment.colour ?? colour} />
          </span>
        )),
      )}
    </div>
  );
}
