import { useState } from "preact/hooks";
import type { Room } from "../room/useRoom";
import { type Tool, ToolButtons, ToolDialog, toolsFor } from "./tools";

export function LobbyTools({ room, without }: { room: Room; without?: Tool }) {
  const [open, setOpen] = useState<Tool>();
  return (
    <>
      <ToolButtons tools={toolsFor(room).filter((tool) => tool !== without)} onOpen={setOpen} />
      {open && <ToolDialog room={room} tool={open} onClose={() => setOpen(undefined)} />}
    </>
  );
}
