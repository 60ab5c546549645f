import { Shape } from "../../../base/art/Shape";
import type { Banner } from "../../../cards/banners/banners";

const RAYS = 12;

/** The new colour's shape, thrown out from the pile at a Farveskift. */
export function Burst({ banner }: { banner: Banner | null }) {
  if (!banner?.colour) return null;
  const { key, colour } = banner;
  return (
    <div class="burst" key={key} aria-hidden="true">
      {Array.from({ length: RAYS }, (_, ray) => (
        <span key={ray} style={{ transform: `rotate(${(ray * 360) / RAYS}deg)` }}>
          <Shape colour={colour} />
        </span>
      ))}
    </div>
  );
}
