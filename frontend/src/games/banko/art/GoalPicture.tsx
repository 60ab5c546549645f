import { NIGHT, SUITS, WHITE } from "../../../base/art/palette";
import type { Goal } from "../protocol";

/** A small plate with that many rows full, for those who cannot read. It is 1em high. */
export function GoalPicture({ goal }: { goal: Goal | 0 }) {
  return (
    <svg class="goal-picture" width="1.55em" height="1em" viewBox="0 0 62 40" aria-hidden="true">
      <rect x="1" y="1" width="60" height="38" rx="7" fill={WHITE} stroke={NIGHT} stroke-width="2" />
      {[0, 1, 2].map((row) => (
        <path
          key={row}
          d={`M10 ${9.5 + 10.5 * row}h43`}
          stroke={row < goal ? SUITS.red.fill : "#d9d4f2"}
          stroke-width="8.5"
          stroke-dasharray="0 10.5"
        />
      ))}
    </svg>
  );
}
