import { Dialog } from "../../base/controls/Dialog";
import type { Request } from "../../connection/commands";
import { ask } from "../room/ask";
import { nameOf } from "../room/sentences";
import type { Room } from "../room/useRoom";
import { t as house } from "../texts";
import { t } from "./texts";

/** The commands that cannot be undone. */
export type Irreversible = Extract<Request, { action: "free" | "remove" | "end" | "leave" }>;

interface Props {
  room: Room;
  request: Irreversible;
  onClose: () => void;
}

export function Confirm({ room, request, onClose }: Props) {
  const name = "seat" in request ? nameOf(room.story, request.seat) : "";
  function confirm() {
    void ask(room, request);
    onClose();
  }
  return (
    <Dialog title={t[request.action]} onClose={onClose}>
      <p class="question">{t.ask[request.action](name)}</p>
      <div class="row">
        <button class="button" onClick={onClose}>
          {house.menu.cancel}
        </button>
        <button class="button primary" onClick={confirm}>
          {t.yes}
        </button>
      </div>
    </Dialog>
  );
}
