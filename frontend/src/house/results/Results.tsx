// The end of a round or of the game, on every kind of screen.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Animal } from "../../base/art/Animal";
import { Dialog } from "../../base/controls/Dialog";
import { Fit } from "../../base/controls/Fit";
import { RoomSettings, StartButton } from "../lobby/Host";
import { nameOf, roomSentence } from "../room/sentences";
import { animalOf } from "../room/story";
import type { Room } from "../room/useRoom";
import { t as house } from "../texts";
import { Confetti } from "./Confetti";
import { headlineOf, winnersOf } from "./headline";
import { Standings } from "./Standings";
import { t } from "./texts";
import { useCountUp } from "./useCountUp";
import "./results.css";
import "./standings.css";
import "./confetti.css";

const CROWN = (
  <svg class="crown" viewBox="0 0 60 40" aria-hidden="true">
    <path d="M9 35 4 10l15 11L30 4l11 17 15-11-5 25Z" fill="#ffc928" stroke="#ffe48f" stroke-width="4" />
    <circle cx="30" cy="26" r="4.5" fill="#e0342b" />
  </svg>
);

export function Results({ room, children }: { room: Room; children?: ComponentChildren }) {
  const { game, story } = room;
  const { state } = story;
  const { result, settings } = state;
  const [configuring, setConfiguring] = useState(false);
  const counted = useCountUp(story.justWon);
  const over = state.phase === "game_over";
  const winners = winnersOf(state);
  const scored =
    result &&
    result.winner !== null &&
    t.scored(nameOf(story, result.winner), Math.round(result.points * counted));
  const aside = !scored || story.news.some((event) => roomSentence(story, event));
  return (
    <main class="screen results party">
      <header>
        <div class={`winners ${winners.length > 2 ? "many" : ""}`}>
          {winners.map((seat) => (
            <span key={seat}>
              {over && CROWN}
              <Animal animal={animalOf(story, seat)} mood="happy" />
            </span>
          ))}
        </div>
        <h1>
          <Fit>{headlineOf(story)}</Fit>
        </h1>
        <Fit class="scored">{(aside && game.news(story)) || scored || ""}</Fit>
        {!over && (
          <p class="soft">{`${house.settings.round(state.round)} · ${game.describe(settings)[0] ?? ""}`}</p>
        )}
      </header>
      <section tabIndex={0} aria-label={t.standings}>
        <Standings room={room} counted={counted} />
      </section>
      <footer class="stack">
        <StartButton room={room}>{over ? t.again : t.nextRound}</StartButton>
        {over && room.isHost && (
          <div class="row">
            <button class="button" onClick={() => setConfiguring(true)}>
              {house.settings.houseRules}
            </button>
            {children}
          </div>
        )}
      </footer>
      {winners.length > 0 && <Confetti />}
      {configuring && over && (
        <Dialog title={house.settings.houseRules} onClose={() => setConfiguring(false)}>
          <RoomSettings room={room} />
        </Dialog>
      )}
    </main>
  );
}
