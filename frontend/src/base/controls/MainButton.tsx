import { Icon } from "../art/Icon";
import { DOUBLE_TAP_MS, useElapsed } from "./useElapsed";
import { useFirstFocus } from "./useFirstFocus";

interface Props {
  children: string;
  onClick: () => void;
  unready?: boolean;
}

/** The one way on from a screen. Enter presses it; the tail of a double tap on the last screen cannot. */
export function MainButton({ children, onClick, unready }: Props) {
  const button = useFirstFocus();
  const settled = useElapsed("shown", DOUBLE_TAP_MS);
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
