// Storage can be refused or full. Then the tab's history entry keeps the value, so a reload still finds it.

const inTab = () => (history.state ?? {}) as Partial<Record<string, unknown>>;

/** A value that this device keeps from one visit to the next. */
export function stored<Value>(key: string): { get(): Value | undefined; set(value: Value): void } {
  return {
    get() {
      try {
        return (inTab()[key] ?? JSON.parse(localStorage.getItem(`farvekaos.${key}`) ?? "")) as Value;
      } catch {
        return undefined;
      }
    },
    set(value) {
      let unstored: Value | undefined;
      try {
        localStorage.setItem(`farvekaos.${key}`, JSON.stringify(value));
      } catch {
        unstored = value;
      }
      if (unstored !== inTab()[key]) history.replaceState({ ...inTab(), [key]: unstored }, "");
    },
  };
}
