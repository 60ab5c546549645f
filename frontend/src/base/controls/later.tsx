import type { ComponentType, FunctionComponent } from "preact";
import { useLoaded } from "./lazy";
import { useElapsed } from "./useElapsed";

/** By now a screen has all that it needs, and the network is free for the rest. */
export const LATER_MS = 1000;

/** An extra that a screen can do without: it comes once the network is free, and is not missed if it fails. */
export function later<Props extends object>(
  loader: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  return function Later(props) {
    const Loaded = useLoaded(useElapsed("shown", LATER_MS) ? loader : undefined).value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
