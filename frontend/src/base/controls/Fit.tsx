import { useLayoutEffect, useRef } from "preact/hooks";
import { Words } from "../art/Words";
import { useRemeasure } from "./useRemeasure";

interface Props {
  children: string;
  class?: string;
  /** Anything else that changes the size of the box. */
  among?: number;
}

/** Text that shrinks until it fits its box, so that no name is ever cut off. CSS sets the box's height. */
export function Fit({ children, class: name = "", among }: Props) {
  const text = useRef<HTMLSpanElement>(null);
  const changes = useRemeasure();
  useLayoutEffect(() => {
    const span = text.current;
    const room = span?.parentElement?.clientHeight;
    if (!span || !room) return;
    span.style.fontSize = "";
    for (let size = 0.92; span.offsetHeight > room && size > 0.3; size *= 0.92)
      span.style.fontSize = `${size}em`;
  }, [children, changes, among]);
  return (
    <span class={`fit ${name}`}>
      <span ref={text}>
        <Words text={children} />
      </span>
    </span>
  );
}
