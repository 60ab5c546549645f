import { t } from "../texts";

/** The stack that the player in turn faces. It pops each time it grows. */
export function Owed({ count }: { count: number }) {
  if (!count) return null;
  return (
    <p class="owed" key={count} role="img" aria-label={t.table.owed(count)}>
      +{count}
    </p>
  );
}
