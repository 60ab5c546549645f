import { useEffect, useState } from "preact/hooks";

export const isLoopback = (host: string) =>
  /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(host);

async function askServer(): Promise<string> {
  const response = await fetch("/address.json");
  return new URL(((await response.json()) as { address: string }).address).origin;
}

/** Where a phone finds this site, or null until that is known. "localhost" would send it to itself. */
export function useAddress(): string | null {
  const [address, setAddress] = useState(isLoopback(location.hostname) ? null : location.origin);
  useEffect(() => {
    if (!address) askServer().then(setAddress, () => setAddress(location.origin));
  }, [address]);
  return address;
}

/** As someone would type it. */
export const spelled = (address: string) => address.replace(/^https?:\/\//, "");
