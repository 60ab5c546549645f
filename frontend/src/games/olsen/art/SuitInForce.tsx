import type { Table } from "../protocol";
import { t } from "../texts";
import { SuitToken } from "./Pip";

export function SuitInForce({ table: { suit } }: { table: Table }) {
  return (
    <p class="in-force" key={suit}>
      <SuitToken suit={suit} />
      {t.suits[suit]}
    </p>
  );
}
