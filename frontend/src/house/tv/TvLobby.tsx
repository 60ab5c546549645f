import { Logo } from "../../base/art/Logo";
import { Fit } from "../../base/controls/Fit";
import { MIN_SEATS } from "../../connection/protocol";
import { type Address, spelled } from "../invitation/address";
import { Qr } from "../invitation/Qr";
import { t as invitation } from "../invitation/texts";
import { Guests } from "../lobby/Guests";
import { RoomSettings, StartButton } from "../lobby/Host";
import type { Room } from "../room/useRoom";
import { t as house } from "../texts";
import { t } from "./texts";
import "./lobby.css";

export function TvLobby({ room, address }: { room: Room; address: Address | null }) {
  const { seats, room: code } = room.story.state;
  return (
    <main class="screen tv-lobby party">
      <section class="invitation">
        <h1>{t.scan}</h1>
        {address?.reach === "computer" ? (
          <p class="question" role="alert">
            {invitation.noAddress}
          </p>
        ) : (
          address && (
            <>
              <Qr address={address.address} room={code} />
              <p class="soft">{t.orVisit}</p>
              <Fit class="address">{spelled(address.address)}</Fit>
            </>
          )
        )}
        <p class="code" role="img" aria-label={`${house.join.code} ${code}`}>
          {Array.from(code, (letter, index) => (
            <span key={index}>{letter}</span>
          ))}
        </p>
      </section>
      <section class="gathering">
        <Logo />
        <Guests seats={seats} chairs />
        <Fit class="soft">
          {room.game.news(room.story) || (seats.length < MIN_SEATS ? house.lobby.needTwo : "")}
        </Fit>
        <RoomSettings room={room} />
        <StartButton room={room}>{house.lobby.start}</StartButton>
      </section>
    </main>
  );
}
