import { useLayoutEffect, useState } from "preact/hooks";
import { Words } from "../art/Words";
import type { Answer, Request } from "../../connection/commands";
import type { Room } from "../../house/room/useRoom";
import { useElapsed } from "./useElapsed";
import { TUNES } from "../../games/farvekaos/sound/tunes";
import { t } from "../../house/texts";

const SHOWN_MS = 3500;

let show: ((text: string) => void) | undefined;

/** Tells the player why that did not work. */
export function refuse(text: string): void {
  TUNES.refuse();
  show?.(text);
}

/** Sends a command, and explains a refusal. */
export async function ask({ send }: Room, request: Request): Promise<Answer> {
  show?.("");
  const answer = await send(request);
  if (answer?.type === "error")
    refuse(answer.code in t.errors ? t.errors[answer.code] : t.errors.bad_request);
  return answer;
}

export function Toast({ offline }: { offline: boolean }) {
  const [said, setSaid] = useState({ text: "", count: 0 });
  const stale = useElapsed(said.count, SHOWN_MS);
  useLayoutEffect(() => {
    show = (text) => setSaid((last) => (text || last.text ? { text, count: last.count + 1 } : last));
  }, []);
  return (
    <div class="toast" role="alert">
      {offline && <p class="offline">{t.link.offline}</p>}
      {said.text && !stale && (
        <p key={said.count}>
          <Words text={said.text} />
        </p>
      )}
    </div>
  );
}
