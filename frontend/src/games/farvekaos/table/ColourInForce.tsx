import { Shape } from "../../../base/art/Shape";
import type { Table } from "../protocol";
import { t } from "../texts";

export function ColourInForce({ table: { colour } }: { table: Table }) {
  return (
    <p class="in-force" key={colour}>
      <Shape colour={colour} />
      {t.colours[colour]}
    </p>
  );
}
