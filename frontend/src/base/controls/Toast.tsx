import { useLayoutEffect, useState } from "preact/hooks";
import { Words } from "../art/Words";
import { useElapsed } from "./useElapsed";

const SHOWN_MS = 3500;

let show: ((text: string) => void) | undefined;

/** An empty text takes the last one away. */
export const showToast = (text: string) => show?.(text);

/** A passing sentence, under a `standing` one that stays for as long as it is given. */
export function Toast({ standing }: { standing?: string }) {
  const [said, setSaid] = useState({ text: "", count: 0 });
  const stale = useElapsed(said.count, SHOWN_MS);
  useLayoutEffect(() => {
    show = (text) => setSaid((last) => (text || last.text ? { text, count: last.count + 1 } : last));
  }, []);
  return (
    <div class="toast" role="alert">
      {standing && <p class="offline">{standing}</p>}
      {said.text && !stale && (
        <p key={said.count}>
          <Words text={said.text} />
        </p>
      )}
    </div>
  );
}
