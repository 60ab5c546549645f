// An animal is a face on a canvas 100 wide, centred on the origin. Faces are symmetrical, so each is a list of
// [colour, path] layers, drawn once as written and once mirrored. Eyes and cheeks are added to all alike.
import { NIGHT } from "./palette";

export interface Face {
  /** A colour that starts with "~" is a pen line. */
  layers: [colour: string, path: string][];
  /** The centre of the right eye. */
  eye: [x: number, y: number];
}

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;

export const LINE = `~${NIGHT}`;
export const PINK = "#ff9db8";
export const CREAM = "#fff3dc";
export const muzzle = (y: number): Face["layers"] => [
  [NIGHT, `M-1 ${y}H4q3 1 0 4L0 ${y + 7}-1 ${y + 6}Z`],
  [LINE, `M0 ${y + 6}q1 8 8 4`],
];
