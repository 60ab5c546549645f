// The end of a round or of the game, on every kind of screen.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Animal } from "../../base/art/Animal";
import type { Room } from "../room/useRoom";
import { Dialog } from "../../base/controls/Dialog";
import { Fit } from "../../base/controls/Fit";
import { nameOf, newsOf } from "../../games/farvekaos/sentences";
import { RoomSettings, StartButton } from "../lobby/Host";
import { t } from "../texts";
import { Confetti } from "./Confetti";
import { headlineOf, winnersOf } from "./headline";
import { Standings } from "./Standings";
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
  const { story } = room;
  const { state } = story;
  const { result, settings } = state;
  const [configuring, setConfiguring] = useState(false);
  const counted = useCountUp(story.fresh.some(({ type }) => type === "went_out"));
  const over = state.phase === "game_over";
  const winners = winnersOf(state);
  const scored =
    result &&
    result.winner !== null &&
    t.result.scored(nameOf(story, result.winner), Math.round(result.points * counted));
  const aside = !scored || !story.news.some(({ type }) => type === "went_out");
  return (
    <main class="screen results party">
      <header>
        <div class={`winners ${winners.length > 2 ? "many" : ""}`}>
          {winners.map((seat) => (
            <span key={seat}>
              {over && CROWN}
              <Animal animal={story.players[seat]?.animal ?? -1} mood="happy" />
            </span>
          ))}
        </div>
        <h1>
          <Fit>{headlineOf(story)}</Fit>
        </h1>
        <Fit class="scored">{(aside && newsOf(story)) || scored || ""}</Fit>
        {!over && (
          <p class="soft">{`${t.settings.round(state.round)} · ${t.settings.target(settings.target)}`}</p>
        )}
      </header>
      <section tabIndex={0} aria-label={t.result.standings}>
        <Standings state={state} counted={counted} />
      </section>
      <footer class="stack">
        <StartButton room={room}>{over ? t.result.again : t.result.nextRound}</StartButton>
        {over && room.isHost && (
          <div class="row">
            <button class="button" onClick={() => setConfiguring(true)}>
              {t.settings.houseRules}
            </button>
            {children}
          </div>
        )}
      </footer>
      {winners.length > 0 && <Confetti />}
      {configuring && over && (
        <Dialog title={t.settings.houseRules} onClose={() => setConfiguring(false)}>
          <RoomSettings room={room} />
        </Dialog>
      )}
    </main>
  );
}
