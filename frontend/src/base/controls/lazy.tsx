// Code that is fetched when it is needed, so that a phone gets to its first card quickly.
import type { ComponentType, FunctionComponent } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadTexts } from "../language";

type Loader<Value> = () => Promise<Value>;

const loaded = new Map<Loader<unknown>, unknown>();
const lazyLoaders: Loader<unknown>[] = [];

async function load(loader: Loader<unknown>): Promise<void> {
  const value = await loader();
  await loadTexts();
  loaded.set(loader, value);
}

/** What `loader` gives, once it is here with its texts. The loader must be the same function each time. */
export function useLoaded<Value>(loader: Loader<Value> | undefined): { value?: Value; failed: boolean } {
  const [outcome, setOutcome] = useState<{ failedLoader?: Loader<Value> }>({});
  useLayoutEffect(() => {
    if (!loader || loaded.has(loader)) return;
    load(loader).then(
      () => setOutcome({}),
      () => setOutcome({ failedLoader: loader }),
    );
  }, [loader]);
  return loader
    ? { value: loaded.get(loader) as Value, failed: outcome.failedLoader === loader }
    : { failed: false };
}

/** A component in a file of its own. `Missing` stands in if the network fails, or an upgrade took the file. */
export function lazy<Props extends object>(
  loader: Loader<ComponentType<Props>>,
  Missing: ComponentType<NoInfer<Props>>,
): FunctionComponent<Props> {
  lazyLoaders.push(loader);
  return function Lazy(props) {
    const { value: Loaded, failed } = useLoaded(loader);
    if (Loaded) return <Loaded {...props} />;
    return failed ? <Missing {...props} /> : null;
  };
}

/** Fetches every lazy component ahead of its use. A failure shows when the component is needed. */
export function preload(): void {
  for (const loader of lazyLoaders) load(loader).catch(() => undefined);
}
