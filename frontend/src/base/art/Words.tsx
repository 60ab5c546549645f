// Wherever a colour is named, its shape stands beside it. A sentence carries the shape as a control
// character, which no name can contain.
import { type Colour, COLOURS } from "./palette";
import { Shape } from "./Shape";

export const shapeMark = (colour: Colour) => String.fromCharCode(COLOURS.indexOf(colour) + 1);

// eslint-disable-next-line no-control-regex -- the marks are control characters on purpose
const MARKS = /([\x01-\x04])/g;

/** The sentence without its shapes, for a voice. */
export const plainWords = (text: string) => text.replace(MARKS, "");

export function Words({ text }: { text: string }) {
  const parts = text.split(MARKS).map((part, index) => {
    const colour = index % 2 ? COLOURS[part.charCodeAt(0) - 1] : undefined;
    return colour ? <Shape colour={colour} /> : part;
  });
  return <>{parts}</>;
}
