import { Icon } from "../../../base/art/Icon";
import type { Table } from "../protocol";
import { t } from "../texts";
import { Owed } from "./Owed";

/** The direction of play, and the stack. */
export function Facts({ table: { direction, owed } }: { table: Table }) {
  return (
    <>
      <p
        class={`direction ${direction < 0 ? "back" : ""}`}
        role="img"
        aria-label={t.table.direction(direction > 0)}
      >
        <Icon name="round" />
      </p>
      <Owed count={owed} />
    </>
  );
}
