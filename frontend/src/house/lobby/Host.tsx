// What the host does between rounds. Everyone else is told whom they are waiting for.
import type { Room } from "../room/useRoom";
import { MainButton } from "../../base/controls/MainButton";
import { ask } from "../../base/controls/Toast";
import { nameOf } from "../../games/farvekaos/sentences";
import { t } from "../texts";
import { describe, SettingsForm } from "../../games/farvekaos/SettingsForm";

export function RoomSettings({ room }: { room: Room }) {
  const { settings } = room.story.state;
  if (!room.isHost) return <p class="soft">{describe(settings).join(" · ")}</p>;
  return (
    <SettingsForm
      settings={settings}
      onChange={(settings) => void ask(room, { action: "configure", settings })}
    />
  );
}

export function StartButton({ room, children }: { room: Room; children: string }) {
  const { seats, host } = room.story.state;
  const tooFew = seats.length < 2;
  if (!room.isHost)
    return <p class="soft">{tooFew ? t.lobby.needTwo : t.lobby.waitFor(nameOf(room.story, host))}</p>;
  return (
    <MainButton unready={tooFew} onClick={() => void ask(room, { action: "start" })}>
      {children}
    </MainButton>
  );
}
