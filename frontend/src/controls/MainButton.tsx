import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { DOUBLE_TAP_MS, useElapsed } from "../game/useElapsed";

interface Props {
  children: string;
  onClick: () => void;
  unready?: boolean;
}

/** The one way on from a screen. Enter presses it; the tail of a double tap on the last screen cannot. */
export function MainButton({ children, onClick, unready }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const settled = useElapsed("shown", DOUBLE_TAP_MS);
  useLayoutEffect(() => {
    if (!document.querySelector("[aria-modal]")) button.current?.focus();
  }, []);
  return (
    <button
      ref={button}
      class={`button primary large ${settled ? "" : "unsettled"}`}
      aria-disabled={unready}
      onClick={() => settled && onClick()}
    >
      <Icon name="play" />
      {children}
    </button>
  );
}
