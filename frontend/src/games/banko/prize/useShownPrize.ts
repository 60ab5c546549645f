import { useElapsed } from "../../../base/controls/useElapsed";
import type { Prize, Table } from "../protocol";
import { newPrize } from "../story";
import { prizeMs } from "./timing";

/** A new prize, for as long as its plates are shown. A claim for the next one cuts that short. */
export function useShownPrize(table: Table): Prize | undefined {
  const prize = newPrize(table);
  const over = useElapsed(prize && table.step, prize ? prizeMs(prize.goal) : 0);
  return over || table.claimed ? undefined : prize;
}
