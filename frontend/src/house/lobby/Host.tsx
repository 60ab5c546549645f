// What the host does between rounds. Everyone else is told whom they are waiting for.
import { MainButton } from "../../base/controls/MainButton";
import { MIN_SEATS } from "../../connection/protocol";
import { ask } from "../room/ask";
import { nameOf } from "../room/sentences";
import type { Room } from "../room/useRoom";
import { t } from "../texts";

export function RoomSettings({ room }: { room: Room }) {
  const { game } = room;
  const { settings } = room.story.state;
  if (!room.isHost) return <p class="soft">{game.describe(settings).join(" · ")}</p>;
  return (
    <game.SettingsForm
      settings={settings}
      onChange={(settings) => void ask(room, { action: "configure", settings })}
    />
  );
}

export function StartButton({ room, children }: { room: Room; children: string }) {
  const { seats, host } = room.story.state;
  const tooFew = seats.length < MIN_SEATS;
  if (!room.isHost)
    return <p class="soft">{tooFew ? t.lobby.needTwo : t.lobby.waitFor(nameOf(room.story, host))}</p>;
  return (
    <MainButton unready={tooFew} onClick={() => void ask(room, { action: "start" })}>
      {children}
    </MainButton>
  );
}
