import { useRef } from "preact/hooks";
import type { Table } from "../protocol";
import { t } from "../texts";

const ARROWS = (
  <svg viewBox="-100 -100 200 200" aria-hidden="true">
    {Array.from({ length: 12 }, (_, index) => (
      <path key={index} d="m-2-98 4.5 3.3-4.5 3.3" transform={`rotate(${index * 30})`} />
    ))}
  </svg>
);

/** The table itself: a rim in the colour in force, arrows that run the way of play, and a beam on the turn. */
export function Ring({ table, angle }: { table: Table; angle: number }) {
  // The beam always swings the way that play goes, so its angle keeps counting past a full turn.
  const beam = useRef(angle);
  const swing = (((angle - beam.current) % 360) + 360) % 360;
  if (swing > 0.01 && swing < 359.99) beam.current += table.direction > 0 ? swing : swing - 360;
  return (
    <>
      <div class="beam" style={{ transform: `rotate(${beam.current}deg)` }}>
        <svg viewBox="0 -20 100 40" aria-hidden="true">
          <linearGradient id="beam">
            <stop offset=".4" stop-color="#fff" stop-opacity=".5" />
            <stop offset="1" stop-color="#fff" stop-opacity="0" />
          </linearGradient>
          <path d="M0 0 100-20V20Z" fill="url(#beam)" />
        </svg>
      </div>
      <div
        class={`ring ${table.direction < 0 ? "back" : ""}`}
        role="img"
        aria-label={t.table.direction(table.direction > 0)}
      >
        <div>{ARROWS}</div>
      </div>
    </>
  );
}
