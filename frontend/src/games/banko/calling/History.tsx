import { Dialog } from "../../../base/controls/Dialog";
import { Ball } from "../art/Ball";
import type { Table } from "../protocol";
import { t } from "../texts";

/** Every number so far, in order. */
export function History({ table: { called }, onClose }: { table: Table; onClose: () => void }) {
  return (
    <Dialog title={`${t.allNumbers}: ${t.count(called.length)}`} onClose={onClose} scrolls>
      <p class="soft">{called.length ? t.inOrder : t.noneYet}</p>
      <ol class="called-in-order">
        {called.map((number) => (
          <li key={number} aria-label={String(number)}>
            <Ball sign={number} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
