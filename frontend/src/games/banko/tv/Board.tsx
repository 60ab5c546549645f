import { colourOf } from "../art/Ball";
import { newestOf } from "../calling/Drawn";
import { NUMBERS } from "../plates";
import type { Table } from "../protocol";

/** All ninety, with those that are out lit. A screen reader has the list in order instead. */
export function Board({ table }: { table: Table }) {
  return (
    <div class="ninety" aria-hidden="true">
      {NUMBERS.map((number) => (
        <b
          key={number}
          class={number === newestOf(table) ? "latest" : undefined}
          data-colour={table.called.includes(number) ? colourOf(number) : undefined}
        >
          {number}
        </b>
      ))}
    </div>
  );
}
