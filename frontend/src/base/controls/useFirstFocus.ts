import { useLayoutEffect, useRef } from "preact/hooks";

/** For the button that Enter should press on a new screen. An open dialog keeps the focus that it has. */
export function useFirstFocus() {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!document.querySelector("[aria-modal]")) button.current?.focus();
  }, []);
  return button;
}
