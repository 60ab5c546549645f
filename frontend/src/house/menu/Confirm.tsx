import type { Request } from "../../connection/commands";
import type { Room } from "../room/useRoom";
import { Dialog } from "../../base/controls/Dialog";
import { ask } from "../../base/controls/Toast";
import { nameOf } from "../../games/farvekaos/sentences";
import { DOUBLE_TAP_MS, useElapsed } from "../../base/controls/useElapsed";
import { t } from "../texts";

/** The commands that cannot be undone. */
export type Grave = Extract<Request, { action: "free" | "remove" | "end" | "leave" }>;

interface Props {
  room: Room;
  request: Grave;
  onClose: () => void;
}

export function Confirm({ room, request, onClose }: Props) {
  const settled = useElapsed("asked", DOUBLE_TAP_MS);
  const name = "seat" in request ? nameOf(room.story, request.seat) : "";
  function confirm() {
    void ask(room, request);
    onClose();
  }
  return (
    <Dialog title={t.menu[request.action]} onClose={onClose}>
      <p class="question">{t.ask[request.action](name)}</p>
      <div class={`row ${settled ? "" : "unsettled"}`}>
        <button class="button" onClick={onClose}>
          {t.menu.cancel}
        </button>
        <button class="button primary" onClick={confirm}>
          {t.menu.yes}
        </button>
      </div>
    </Dialog>
  );
}
