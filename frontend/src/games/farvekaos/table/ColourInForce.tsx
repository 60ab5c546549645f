import { Shape } from "../../../base/art/Shape";
import type { Colour } from "../protocol";
import { t } from "../texts";

export function ColourInForce({ colour }: { colour: Colour }) {
  return (
    <p class="in-force" key={colour}>
      <Shape colour={colour} />
      {t.colours[colour]}
    </p>
  );
}
