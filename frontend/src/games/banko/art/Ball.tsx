import { COLOURS, NIGHT, SUITS, WHITE } from "../../../base/art/palette";

/** A ball's colour is for the eye alone. It changes with each row of the TV's board. */
export const colourOf = (number: number) => COLOURS[Math.floor((number - 1) / 10) % 4] ?? "red";

interface Props {
  /** A number, or a letter. */
  sign: number | string;
  /** Whose colour it has, if not its own. */
  like?: number;
}

/** It is 1em across, and needs no style sheet. */
export function Ball({ sign, like = Number(sign) }: Props) {
  const { fill, shade } = SUITS[colourOf(like)];
  const size = String(sign).length > 1 ? 48 : 58;
  return (
    <svg class="ball" width="1em" height="1em" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="50" fill={shade} />
      <circle cx="-2" cy="-3" r="46.3" fill={fill} />
      <path d="M-38-18A42 42 0 0 1-20-37" fill="none" stroke={WHITE} stroke-width="4" opacity=".6" />
      <circle r="35" fill={WHITE} />
      <text y={size * 0.35} font-size={size} font-weight="700" text-anchor="middle" fill={NIGHT}>
        {sign}
      </text>
    </svg>
  );
}
