import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../base/art/Icon";
import { listen } from "../../base/device/listen";
import { vibrate } from "../../base/device/vibrate";
import { Megaphone, Net } from "./pictures";
import "./race.css";

interface Props {
  kind: "kaos" | "fang";
  /** Lit when a press would count. An unlit button still answers the touch. */
  lit: boolean;
  done?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

/** Acts when the finger lands, not when it lifts: a race is won by hundredths. */
export function RaceButton({ kind, lit, done, onPress, children }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const latest = useRef(onPress);
  latest.current = onPress;
  const [presses, setPresses] = useState(0);

  useLayoutEffect(() => {
    if (!button.current) return;
    let landed = false;
    function press(event: Event) {
      // No mouse events after a touch: they could fall on whatever is here by then.
      if (event.type === "touchstart" && event.cancelable) event.preventDefault();
      // A click that no finger announced comes from a keyboard or a screen reader.
      const echo = event.type === "click" && landed && (event as MouseEvent).detail > 0;
      landed = event.type !== "click";
      if (echo) return;
      latest.current();
      vibrate(20);
      setPresses((count) => count + 1);
    }
    return listen(button.current, "touchstart mousedown click", press, false);
  }, []);

  return (
    <button
      ref={button}
      class={`button race ${kind} ${done ? "done" : ""}`}
      aria-disabled={!lit}
      data-instant
    >
      {done ? <Icon name="check" /> : kind === "kaos" ? <Megaphone /> : <Net />}
      {children}
      {presses > 0 && <i key={presses} class="flash" />}
    </button>
  );
}
