import { COLOURS } from "../../../base/art/palette";
import { Shape } from "../../../base/art/Shape";
import type { Banner } from "../banners/banners";

const RAYS = 3;

/** Shapes thrown out from the pile at the happy moments: all four at a Kaos!, the new one at a Farveskift. */
export function Burst({ banner }: { banner: Banner | null }) {
  if (!banner || !["kaos", "safe", "colour"].includes(banner.kind)) return null;
  return (
    <div class="burst" key={banner.key} aria-hidden="true">
      {COLOURS.map((colour, kind) =>
        Array.from({ length: RAYS }, (_, ray) => (
          <span key={`${colour} ${ray}`} style={{ transform: `rotate(${ray * 120 + kind * 30}deg)` }}>
            <Shape colour={banner.colour ?? colour} />
          </span>
        )),
      )}
    </div>
  );
}
