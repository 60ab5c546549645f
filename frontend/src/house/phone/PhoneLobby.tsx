import { Animal } from "../../base/art/Animal";
import { Guests } from "../lobby/Guests";
import { RoomSettings, StartButton } from "../lobby/Host";
import type { Room } from "../room/useRoom";
import { t } from "../texts";
import "./phone.css";

export function PhoneLobby({ room }: { room: Room }) {
  const { story } = room;
  const { seats, you } = story.state;
  const me = seats.find(({ seat }) => seat === you?.seat);
  const others = seats.filter((seat) => seat !== me);
  return (
    <main class="screen page party">
      <div class="stack phone-lobby">
        {me && <Animal animal={me.animal} mood="happy" />}
        <h1>{me && t.lobby.youAre(me.name)}</h1>
        {others.length ? <Guests seats={others} /> : room.isHost && <p class="soft">{t.lobby.needTwo}</p>}
        {story.news.some(({ type }) => type !== "joined") && <p class="soft">{room.game.news(story)}</p>}
        <RoomSettings room={room} />
        <StartButton room={room}>{t.lobby.start}</StartButton>
      </div>
    </main>
  );
}
