import { useEffect } from "preact/hooks";
import { useElapsed } from "../../base/controls/useElapsed";
import { AWAY_MS } from "../../connection/protocol";
import { ask } from "../room/ask";
import { useDue } from "../room/useDue";
import type { Room } from "../room/useRoom";
import { t } from "./texts";

/** A lobby may wait as long as it likes, so nobody stands in there. But a guest can find out if the host is gone. */
export function CallHost({ room }: { room: Room }) {
  const { state } = room.story;
  const host = state.seats.find(({ seat }) => seat === state.host);
  const waited = useElapsed(room.isHost ? null : state.host, AWAY_MS);
  const silent = useDue(host?.answer_by);
  // The server keeps no timer: the next command finds the roll call unanswered.
  useEffect(() => {
    if (silent) void room.send({ action: "sync" });
  }, [silent]); // eslint-disable-line react-hooks/exhaustive-deps -- once for each roll call
  if (!host || !waited) return null;
  return (
    <button class="button" onClick={() => void ask(room, { action: "roll_call", seat: host.seat })}>
      {host.answer_by ? t.calling(host.name) : t.call(host.name)}
    </button>
  );
}
