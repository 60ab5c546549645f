import { useState } from "preact/hooks";
import { Icon } from "../../base/art/Icon";
import { Dialog } from "../../base/controls/Dialog";
import { lazy } from "../../base/controls/lazy";
import { PartNotLoaded } from "../room/NotLoaded";
import type { Room } from "../room/useRoom";
import { t } from "../texts";

function Missing({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t.menu.title} onClose={onClose}>
      <PartNotLoaded />
    </Dialog>
  );
}

const MenuDialog = lazy(async () => (await import("./MenuDialog")).MenuDialog, Missing);
export const Confirm = lazy(async () => (await import("./Confirm")).Confirm, Missing);

export function Menu({ room }: { room: Room }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button class="button round menu-button" aria-label={t.menu.title} onClick={() => setOpen(true)}>
        <Icon name="menu" />
      </button>
      {open && <MenuDialog room={room} onClose={() => setOpen(false)} />}
    </>
  );
}
