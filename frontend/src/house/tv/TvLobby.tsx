import { Logo } from "../../base/art/Logo";
import type { Room } from "../room/useRoom";
import { Fit } from "../../base/controls/Fit";
import { newsOf } from "../../games/farvekaos/sentences";
import { Guests } from "../lobby/Guests";
import { RoomSettings, StartButton } from "../lobby/Host";
import { t } from "../texts";
import { spelled } from "../invitation/address";
import { Qr } from "../invitation/Qr";
import "./lobby.css";

export function TvLobby({ room, address }: { room: Room; address: string | null }) {
  const { seats, room: code } = room.story.state;
  return (
    <main class="screen tv-lobby party">
      <section class="invitation">
        <h1>{t.lobby.scan}</h1>
        {address && <Qr address={address} room={code} />}
        <p class="soft">{t.lobby.orVisit}</p>
        <Fit class="address">{spelled(address ?? "")}</Fit>
        <p class="code" role="img" aria-label={`${t.join.code} ${code}`}>
          {Array.from(code, (letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </p>
      </section>
      <section class="gathering">
        <Logo />
        <Guests seats={seats} chairs />
        <Fit class="soft">{newsOf(room.story) || (seats.length < 2 ? t.lobby.needTwo : "")}</Fit>
        <RoomSettings room={room} />
        <StartButton room={room}>{t.lobby.start}</StartButton>
      </section>
    </main>
  );
}
